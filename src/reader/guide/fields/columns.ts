import { spellOut } from '../../page/naming.ts';
import { closest } from '../../page/tree.ts';
import { type RecordCell, type RecordColumn, toColumns } from '../../records/columns.ts';
import { distinctShare, median, sample, share } from '../../statistics.ts';
import { fieldsNamed, type GuideField, type TextType, textTypeOf } from '../words.ts';

/** A column of texts, with what is known of it whatever field it may be. */
export interface TextColumn extends RecordColumn {
  /** Each of them leads to these texts. */
  slots: string[];
  sampled: RecordCell[];
  fill: number;
  variety: number;
  length: number;
  /** What its own key, classes or header say, and what those around it do. */
  own: ReadonlySet<GuideField>;
  outer: ReadonlySet<GuideField>;
}

const SAMPLE_SIZE = 24;
const MOST_COLUMNS = 120;
const MOST_WRAPPERS = 3;

function nameInData({ slot, node, part }: RecordCell): [own: string, outer: string] {
  const keys = slot
    .replace(/^\^\d|#key$| \(\d+\)$/g, '')
    .split(/[.→]/)
    .filter((key) => key !== '*' && key !== '');
  const isFiller = (key: string): boolean =>
    [...fieldsNamed(node, key)].join() === 'filler' && !spellOut(key).includes(' ');
  const last = Math.max(
    0,
    keys.findLastIndex((key) => !isFiller(key)),
  );
  return [keys[last] ?? '', [...keys.slice(0, last), slot.startsWith('^') ? part.node.naming : ''].join(' ')];
}

function nameInMarkup({ node, part, pieces, attribute }: RecordCell): [own: string, outer: string] {
  const names = [attribute?.startsWith('data-') ? attribute : '', part.header ?? ''];
  // What holds nothing but the text is named for it.
  const outer = closest(node, (each) => {
    const isOwn =
      each === node || (node.depth - each.depth <= MOST_WRAPPERS && each.pieces.length <= pieces.length);
    const isRecord = each === part.node && !['td', 'th', 'dd'].includes(each.tag) && part.name === '';
    if (isOwn && !isRecord) names.push(each.naming, each.attribute('data-label') ?? '');
    return !isOwn || each === part.node;
  });
  return [names.join(' '), outer && outer !== part.node ? outer.naming : ''];
}

function areSameCells(one: RecordCell | undefined, other: RecordCell | undefined): boolean {
  return (
    one?.pieces[0] === other?.pieces[0] && one?.text === other?.text && one?.attribute === other?.attribute
  );
}

/** Records' cells as columns. In markup, a text has several slots, and those that lead to the same texts are one column. */
export function toTextColumns(rows: RecordCell[][]): TextColumn[] {
  const columns: TextColumn[] = [];
  const fullest = toColumns(rows).sort((one, other) => other.filled.length - one.filled.length);
  for (const column of fullest.slice(0, MOST_COLUMNS)) {
    const { slot, cells, filled } = column;
    const { isData } = filled[0]!.node.tree;
    const same = isData
      ? undefined
      : columns.find(
          (other) =>
            other.filled.length === filled.length &&
            cells.every((cell, row) => areSameCells(cell, other.cells[row])),
        );
    same?.slots.splice(slot.startsWith('#') ? Infinity : 0, 0, slot);
    if (same) continue;
    const sampled = sample(filled, SAMPLE_SIZE);
    const model = sampled[sampled.length >> 1]!;
    const inner = model.pieces.length === 1 ? { ...model, node: model.pieces[0]!.node } : model;
    const [own, outer] = isData ? nameInData(model) : nameInMarkup(inner);
    columns.push({
      ...column,
      slots: [slot],
      sampled,
      fill: filled.length / rows.length,
      variety: distinctShare(sampled.map(({ text }) => text)),
      length: median(sampled.map(({ text }) => text.length)),
      own: fieldsNamed(model.node, own),
      outer: fieldsNamed(model.node, outer),
    });
  }
  return columns;
}

export function shareOfType({ sampled }: TextColumn, ...types: TextType[]): number {
  return share(sampled, (cell) => types.includes(textTypeOf(cell)));
}

/** The share of a column's rows in which another has a cell that passes a test. */
export function shareOfRows(
  column: RecordColumn,
  other: RecordColumn,
  test: (cell: RecordCell, its: RecordCell) => unknown,
): number {
  let passed = 0;
  for (const [row, cell] of column.cells.entries())
    if (cell && other.cells[row] && test(cell, other.cells[row])) passed++;
  return passed / column.filled.length;
}

/** Whether two cells have a piece of the page in common. */
export function sharePiece(cell: RecordCell, other: RecordCell): boolean {
  return cell.pieces.some((piece) => other.pieces.includes(piece));
}
