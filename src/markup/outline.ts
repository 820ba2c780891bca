import { collapseWhitespace } from '../text/whitespace.ts';
import { COMMENT, DIRECTIVE, ELEMENT, TEXT } from './tree/layout.ts';
import type { Tree } from './tree/tree.ts';

export interface OutlineOptions {
  /** How many levels to show. */
  depth?: number | undefined;
  /** Texts and values longer than this are cut. */
  width?: number | undefined;
}

const DEFAULT_WIDTH = 80;

function describe(tree: Tree, index: number, width: number): string {
  const shorten = (text: string): string => {
    const line = collapseWhitespace(text);
    return line.length > width ? `${line.slice(0, width).toWellFormed()}…` : line;
  };
  const type = tree.type(index);
  if (type === ELEMENT) {
    const attributes = Array.from(tree.attributes(index), ([name, value]) =>
      value === '' ? name : `${name}=${JSON.stringify(shorten(value))}`,
    );
    return `<${[tree.tag(index), ...attributes].join(' ')}>`;
  }
  const text = shorten(tree.data(index));
  if (type === TEXT) return text && JSON.stringify(text);
  if (type === COMMENT) return `<!-- ${text} -->`;
  return type === DIRECTIVE ? `<?${text}?>` : `<!DOCTYPE ${text}>`;
}

/** Text that is only white space is left out. */
export function outline(tree: Tree, root: number, options: OutlineOptions = {}): string {
  const { depth = Infinity, width = DEFAULT_WIDTH } = options;
  const first = Math.max(root, 1);
  const lines: string[] = [];
  let index = first;
  while (index < tree.ends[root]!) {
    const level = tree.depth(index) - tree.depth(first);
    const line = describe(tree, index, width);
    if (line !== '') lines.push('  '.repeat(level) + line);
    index = level + 1 < depth ? index + 1 : tree.ends[index]!;
  }
  return lines.join('\n');
}
