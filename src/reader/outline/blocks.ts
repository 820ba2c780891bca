import type { Document, Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';
import { shownLines } from '../hints/lines.ts';
import { spanOf } from '../hints/match.ts';
import type { Content } from '../page/content.ts';
import { jsonTokens } from '../page/data/json-tokens.ts';
import { closest, type PageNode, type PageTree, type Span } from '../page/tree.ts';
import { matchesAt, rowsFrom } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';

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

export const MOST_RUNS_IN_BLOCK = 60;
/** A row with more nodes than this lays out the page, and its lines stay lines. */
const MOST_NODES_IN_ROW = 200;

/** A block for each line, and one for each row of a table. */
function htmlBlocks(tree: PageTree): OutlineBlock[] {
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

/** An element's attributes, each with the offsets of its name and value. */
export function attributeRuns(element: Element): { name: string; run: OutlineRun }[] {
  const { startOffset, document } = element;
  const startTag = document.source.slice(startOffset, element.firstChild?.startOffset ?? element.endOffset);
  let searched = element.tag.length;
  return element.attributes.map(({ name, value }) => {
    const start = Math.max(searched, startTag.indexOf(name, searched));
    searched = Math.min(startTag.length, start + name.length + value.length + '=""'.length);
    const text = ` ${name}="${tidy(value)}"`;
    return { name, run: { text, start: startOffset + start, end: startOffset + searched } };
  });
}

/** An XML page: a line for each element, with its attributes and its own text. */
function xmlBlocks(document: Document): OutlineBlock[] {
  return document.select('*').map((element) => {
    const { tag, startOffset: start } = element;
    const attributes = attributeRuns(element).map(({ run }) => run);
    const texts = element.children.filter((child) => child.type === 'text' && tidy(child.textContent) !== '');
    const runs = [
      { text: texts.length > 0 && attributes.length === 0 ? `${tag}:` : tag, start, end: start },
      ...attributes,
      ...texts.map((text) => ({ text: ` ${tidy(text.textContent)}`, ...spanOf(text) })),
    ];
    return { type: 'code', indent: element.depth - 1, runs };
  });
}

/** JSON laid out with a line for each member. */
function jsonBlocks(text: string): OutlineBlock[] {
  const blocks: OutlineBlock[] = [];
  let followsKey = false;
  for (const { role, path, start, end } of jsonTokens(text)) {
    const written = text.slice(start, end);
    const run = { text: role === 'key' ? `${written}: ` : written, start, end };
    if (followsKey) blocks.at(-1)?.runs.push(run);
    else blocks.push({ type: 'code', indent: path.length, runs: [run] });
    followsKey = role === 'key';
  }
  return blocks;
}

function csvBlocks(content: Content): OutlineBlock[] {
  const grid = gridsOf(content)[0]!;
  const columns = [...grid.headers.keys()].slice(0, MOST_RUNS_IN_BLOCK);
  return rowsFrom(0, grid.rowCount).map((row) => ({
    type: 'row',
    runs: matchesAt(
      content,
      grid,
      columns.map((column) => ({ column, row })),
    ).map(({ text, span }) => ({
      text,
      ...(span ?? { start: 0, end: 0 }),
      opensCell: true,
    })),
  }));
}

/** The readable text of a page in any format. */
export function readBlocks(content: Content): OutlineBlock[] {
  if (content.format === 'json') return jsonBlocks(content.text);
  if (content.format === 'csv') return csvBlocks(content);
  return content.format === 'xml' ? xmlBlocks(content.document) : htmlBlocks(content.tree);
}
