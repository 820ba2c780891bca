import { tidy } from '../../../text/tidy.ts';
import type { DataNode } from '../../page/data-tree.ts';
import { memoize } from '../../page/memoize.ts';
import type { PageNode, PageTree } from '../../page/tree.ts';
import { numberSlot, readCells, type RecordCell } from '../../records/columns.ts';
import type { PageRecord, RecordPart } from '../../records/record.ts';
import { recordOfPieces } from '../records.ts';
import type { GuideSource } from '../source.ts';
import type { Time } from '../times/time.ts';
import { fieldsNamed, hasAny, isWordy, textTypeOf, trimSeparators } from '../words.ts';

const TOOLTIPS = ['title', 'aria-label', 'data-title', 'data-name'];
const MOST_ORDERED = 3;
const MOST_LEVELS_UP = 6;
const MOST_NODES_BESIDE = 80;
const MOST_CELLS_BESIDE = 40;

const cellsAbove = new WeakMap<PageNode, RecordCell[]>();
const cellsOfEntries = new WeakMap<PageNode, Map<string, RecordCell[]>>();

function withoutTime(part: RecordPart, start: Time, dropsBadges: boolean): RecordPart {
  const pieces = part.pieces.flatMap((piece) =>
    start.pieces.includes(piece)
      ? piece === start.piece && start.rest
        ? { ...piece, text: start.rest }
        : []
      : piece,
  );
  return { ...part, pieces: dropsBadges ? pieces.filter((piece) => textTypeOf(piece) !== 'badge') : pieces };
}

/** Beside the slots of `readCells`, words have one for their order, `#1` or `#last`, which outlasts any markup. */
function readMarkupCells(record: PageRecord, start: Time): RecordCell[] {
  const hasWords =
    record.pieces.some((piece) => piece !== start.piece && isWordy(piece)) || (start.rest ?? '').length > 3;
  const parts = record.parts.map((part) => withoutTime(part, start, hasWords));
  const uses = new Map<string, number>();
  const cells = readCells({ ...record, parts }).filter((cell) => textTypeOf(cell) !== 'sign');
  for (const cell of cells) {
    cell.text = trimSeparators(cell.text);
    // Times and badges were counted too.
    if (cell.slot.endsWith(')')) cell.slot = cell.slot.replace(/ \(\d+\)$/, '');
    cell.slot = numberSlot(cell.slot, uses);
  }
  const worded = parts.flatMap((part) =>
    part.pieces.filter(isWordy).map((piece): RecordCell => ({
      slot: '#last',
      text: trimSeparators(piece.text),
      node: piece.node,
      part,
      pieces: [piece],
    })),
  );
  for (const [at, cell] of worded.slice(0, MOST_ORDERED).entries())
    cells.push({ ...cell, slot: `#${at + 1}` });
  if (worded.length > 0) cells.push(worded.at(-1)!);
  const [part] = parts as [RecordPart];
  for (const attribute of part.isPartial || part.node.tag === 'a' ? [] : TOOLTIPS) {
    const text = tidy(part.node.attribute(attribute) ?? '');
    if (text) cells.push({ slot: `[${attribute}]`, text, node: part.node, part, pieces: [], attribute });
  }
  return cells;
}

/** The values of an object, but for its lists of records, under slots that begin with `name`. */
function readOwnCells(node: PageNode, name: string, inner?: PageNode): RecordCell[] {
  const isRecords = ({ value }: PageNode): boolean =>
    Array.isArray(value) && value.length > 1 && typeof value[0] === 'object';
  const beside = node.children.filter(
    (child) =>
      child !== inner &&
      child.tag !== '*' &&
      child.end - child.index < MOST_NODES_BESIDE &&
      !isRecords(child),
  );
  const pieces = (
    typeof node.value === 'object' ? beside.flatMap((child) => child.pieces) : node.pieces
  ).slice(0, MOST_CELLS_BESIDE);
  return readCells({ node, pieces, parts: [{ node, pieces, name }] });
}

/** What the objects around a record say, and the keys that they stand under: `^2.name`, `^1#key`. */
function readCellsAbove(inner: PageNode, level: number): RecordCell[] {
  const node = inner.parent as DataNode | undefined;
  if (!node || level > MOST_LEVELS_UP) return [];
  const known = cellsAbove.get(node);
  if (known?.[0]?.slot === `^${level}#key`) return known;
  const part = recordOfPieces(node, []).parts[0]!;
  const key: RecordCell = {
    slot: `^${level}#key`,
    text: typeof node.key === 'string' ? node.key : '',
    node,
    part,
    pieces: [],
  };
  const own = Array.isArray(node.value) ? [] : readOwnCells(node, `^${level}`, inner);
  const cells = [key, ...own, ...readCellsAbove(node, level + 1)];
  cellsAbove.set(node, cells);
  return cells;
}

/** The objects of some data by their ids and keys. */
const indexEntries = memoize((tree: PageTree): Map<string, PageNode[]> => {
  const entries = new Map<string, PageNode[]>();
  const add = (id: string, node: PageNode): void => {
    const nodes = entries.get(id) ?? [];
    // Records that only refer to the id would crowd out the entry.
    if (
      nodes.length < MOST_LEVELS_UP &&
      !nodes.some(({ depth, parent }) => depth === node.depth && parent?.tag === node.parent?.tag)
    )
      entries.set(id, [...nodes, node]);
  };
  for (const { node, text } of tree.pieces) {
    const { key } = node as DataNode;
    if (fieldsNamed(node).has('id')) add(text, node.parent!);
    else if (typeof key === 'string' && /^\d/.test(key)) add(key, node);
    const owner = node.parent as DataNode | undefined;
    if (owner?.index === node.index - 1 && owner.tag === '*' && typeof owner.key === 'string')
      add(owner.key, owner);
  }
  return entries;
});

/** The values of the channel or programme whose id a cell holds: `channelId→name`. */
function lookUp({ slot, text, node }: RecordCell, record: PageNode): RecordCell[] {
  const fields = fieldsNamed(node, slot);
  const subject = (['channel', 'programme', 'series'] as const).find((each) => fields.has(each));
  if (!subject || !hasAny(fields, 'id')) return [];
  const isEntry = (entry: PageNode): boolean =>
    (entry.depth < record.depth && entry.holds(record)) ||
    (!record.holds(entry) &&
      [entry, entry.parent].some((each) => each && fieldsNamed(each).has(subject)) &&
      (entry.depth !== record.depth || entry.parent?.tag !== record.parent?.tag));
  const entry = indexEntries(record.tree).get(text)?.find(isEntry);
  if (!entry) return [];
  const known = cellsOfEntries.get(entry) ?? new Map<string, RecordCell[]>();
  if (!known.has(slot))
    cellsOfEntries.set(
      entry,
      known.set(slot, readOwnCells(entry, `${slot}→${typeof entry.value === 'object' ? '' : 'name'}`)),
    );
  return known.get(slot)!;
}

function isFarInList(node: PageNode, record: PageNode): boolean {
  if (node.depth <= record.depth + 1) return false;
  const { key } = node as DataNode;
  return (typeof key === 'number' && key > 1) || isFarInList(node.parent!, record);
}

/** A record's texts, without its start. */
export function readGuideCells(source: GuideSource, record: PageRecord, start: Time): RecordCell[] {
  if (!source.tree.isData) return readMarkupCells(record, start);
  // Long inner lists, of pictures or of the cast, would crowd out the values after them.
  const own = readCells({
    ...record,
    parts: record.parts.map((part) =>
      withoutTime(
        { ...part, pieces: part.pieces.filter((piece) => !isFarInList(piece.node, record.node)) },
        start,
        false,
      ),
    ),
  });
  const above = readCellsAbove(record.node, 1).filter(({ text }) => text !== '');
  return [...own, ...own.flatMap((cell) => lookUp(cell, record.node)), ...above];
}
