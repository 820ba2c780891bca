import { dataKeyOf, isLeaf, matchesOfValues } from '../hints/in-data.ts';
import { shownLines } from '../hints/lines.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { closest, type PageNode, type PageTree, type Span } from '../page/tree.ts';
import { CsvTree } from '../page/trees.ts';

/** A stretch of text, with its offsets in the page. Show it as text, never as markup. */
export interface OutlineRun extends Span {
  text: string;
  /** The field whose value it is. */
  field?: string;
  /** In a `row`: whether a new cell begins with it. */
  opensCell?: true;
  isStruck?: true;
}

export interface OutlineBlock {
  /** `code` is data, for a fixed-width font. A `gap` stands for blocks that were left out, and says how many. */
  type: 'heading' | 'text' | 'row' | 'code' | 'gap';
  /** Joined as they are, they give the block's text. */
  runs: OutlineRun[];
  /** In `code`: how deep it is nested. */
  indent?: number;
}

/** A row with more nodes than this lays out the page, and its lines stay lines. */
const MOST_NODES_IN_ROW = 200;
/** The offsets of what cannot be pointed at. */
export const NOWHERE = { start: 0, end: 0 };

/** A block for each line, and one for each row of a table. */
function readMarkupBlocks(tree: PageTree): OutlineBlock[] {
  const blocks: OutlineBlock[] = [];
  let lastCell: PageNode | undefined;
  for (const { pieces, node } of shownLines(tree)) {
    const around = closest(node, ({ tag }) => tag === 'td' || tag === 'th');
    const cell =
      around && around.parent!.end - around.parent!.index <= MOST_NODES_IN_ROW ? around : undefined;
    const spans = tree.spansOf(pieces);
    const runs = pieces.map(({ text, gap, node: { isStruck } }, at): OutlineRun => ({
      text: (at === 0 ? cell && cell === lastCell : gap !== 'none') ? ` ${text}` : text,
      ...spans[at]!,
      ...(at === 0 && cell && cell !== lastCell && { opensCell: true }),
      ...(isStruck && { isStruck }),
    }));
    if (cell && lastCell?.parent === cell.parent) blocks.at(-1)!.runs.push(...runs);
    else blocks.push({ type: cell ? 'row' : node.heading ? 'heading' : 'text', runs });
    lastCell = cell;
  }
  return blocks;
}

/** The rows of CSV. For JSON and XML, a line for each value and for each record, under its key. */
function readDataBlocks(content: Content, tree: DataTree): OutlineBlock[] {
  const values = matchesOfValues(content, tree.nodes.filter(isLeaf));
  const runs = new Map(values.map(({ node, text, span }) => [node, { text, ...(span ?? NOWHERE) }]));
  if (tree instanceof CsvTree) {
    const rows = tree.root.children.map(({ children }) => children.map((cell) => runs.get(cell)!));
    return [tree.headers.map((text) => ({ text, ...NOWHERE })), ...rows].map((cells) => ({
      type: 'row',
      runs: cells.map((run) => ({ ...run, opensCell: true })),
    }));
  }
  const indents = new Map<PageNode | undefined, number>();
  return tree.nodes.flatMap((node): OutlineBlock[] => {
    // The members of a list have its name, so it needs no line of its own.
    const [indent, hasLine] = [indents.get(node.parent) ?? 0, node.parent && !Array.isArray(node.value)];
    indents.set(node, hasLine ? indent + 1 : indent);
    const run = runs.get(node);
    const key = {
      text: dataKeyOf(node) ? `${dataKeyOf(node)}: ` : '- ',
      start: run?.start ?? 0,
      end: run?.start ?? 0,
    };
    return hasLine ? [{ type: 'code', indent, runs: run ? [key, run] : [key] }] : [];
  });
}

/** The readable text of a page in any format. */
export function readBlocks(content: Content): OutlineBlock[] {
  const { tree } = content;
  return tree.isData ? readDataBlocks(content, tree as DataTree) : readMarkupBlocks(tree);
}
