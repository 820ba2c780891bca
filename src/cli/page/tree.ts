import type { Document, Node } from '../../markup/index.ts';
import { type CommonOptions, print, say } from '../output.ts';

export function attributesOf(node: Node): Record<string, string> | undefined {
  if (node.type !== 'element') return undefined;
  return Object.fromEntries(node.attributes.map(({ name, value }) => [name, value]));
}

function childrenAsJson(parent: Node, levels: number): object[] {
  return parent.children.map((node) => {
    const { type, line } = node;
    if (node.type !== 'element') return { type, line, text: node.textContent };
    const children = levels > 1 ? childrenAsJson(node, levels - 1) : undefined;
    return { type, line, tag: node.tag, attributes: attributesOf(node), children };
  });
}

export function printTree(document: Document, options: CommonOptions & { depth?: number }): void {
  const { depth = Infinity } = options;
  if (options.json) print(options, childrenAsJson(document, depth), String);
  else say(document.toOutline({ depth }));
}
