import { tidy } from '../../text/tidy.ts';
import { FORMATTING_TAGS, joinAsName } from '../page/text.ts';
import { between, type PageNode, type Piece } from '../page/tree.ts';
import type { PageRecord, RecordPart } from './record.ts';

/** A text of a record. Cells nest: a heading is one, and so is the link inside it. */
export interface RecordCell {
  /** The same for the same field of every record: a header, keys in data, or tags with their classes. */
  slot: string;
  text: string;
  node: PageNode;
  part: RecordPart;
  /** Empty for an attribute's text. */
  pieces: Piece[];
  attribute?: string;
}

/** The cells that share a slot. */
export interface RecordColumn {
  slot: string;
  /** By record, with gaps. */
  cells: (RecordCell | undefined)[];
  filled: RecordCell[];
}

export interface CellOptions {
  /** Only the cells of these slots are made, and those that differ from them only in their number. */
  slots?: readonly string[];
  /** Chooses among a node's pieces before they are joined, as by leaving badges out. */
  trim?: (pieces: Piece[], holder: PageNode) => Piece[];
}

const MOST_PIECES = { markup: 80, data: 200 };
const MOST_PIECES_IN_CELL = 8;
const MOST_CAPTIONED = 8;
const CAPTIONS = new Map([
  ['img', ['alt', 'title']],
  ['a', ['title', 'aria-label']],
]);
/** Where nothing has a class, this many tags on the way down tell one field from another. */
const MOST_BARE_TAGS = 3;

/** In data the keys from the record, `offers.*.price`. In markup the tag and class, after those around it. */
export function slotOf(node: PageNode, part: RecordPart): string {
  const { isData } = node.tree;
  const joint = isData ? '.' : ' › ';
  let slot = '';
  for (let at: PageNode | undefined = node, steps = 0; at && at !== part.node; at = at.parent) {
    const isNamed = at.signature !== at.tag;
    // An unclosed `<font>` is around every later record.
    if (!isData && at !== node && !isNamed && FORMATTING_TAGS.has(at.tag)) continue;
    slot = slot ? at.signature + joint + slot : at.signature;
    if (!isData && ((isNamed && at !== node) || ++steps >= MOST_BARE_TAGS)) break;
  }
  return part.name && slot ? part.name + joint + slot : part.name || slot;
}

/** The slot of a record's second or later value in the same kind of node. */
export function numberSlot(slot: string, uses: Map<string, number>): string {
  const use = (uses.get(slot) ?? 0) + 1;
  uses.set(slot, use);
  return use === 1 ? slot : `${slot} (${use})`;
}

/** Outermost first: the nodes around a piece whose whole text may be a field. */
function findHolders({ node }: Piece, { node: root }: RecordPart): PageNode[] {
  let own = node;
  while (own !== root && own.parent && FORMATTING_TAGS.has(own.tag)) own = own.parent;
  return [node.heading, node.block, node.link, own, node].filter(
    (holder): holder is PageNode => holder !== undefined && root.holds(holder),
  );
}

function* captionsIn(part: RecordPart): Generator<RecordCell> {
  const { node: root } = part;
  for (const [tag, attributes] of CAPTIONS) {
    for (const node of root.tag === tag ? [root] : root.tree.byTag(tag, root).slice(0, MOST_CAPTIONED)) {
      for (const attribute of attributes) {
        const text = tidy(node.attribute(attribute) ?? '');
        if (text)
          yield { slot: `${slotOf(node, part)}[${attribute}]`, text, node, part, pieces: [], attribute };
      }
    }
  }
}

/**
 * A record's texts: all that each heading, block, link or other node with text shows; each loose piece beside
 * other nodes, whose slot ends in `#text`; and the captions of its pictures and links.
 */
export function readCells(record: PageRecord, { slots, trim }: CellOptions = {}): RecordCell[] {
  const cells: RecordCell[] = [];
  const uses = new Map<string, number>();
  const { isData } = record.node.tree;
  const isWanted = (slot: string): boolean =>
    !slots || slots.some((each) => each === slot || each.startsWith(`${slot} (`));
  // A slot ends in its node's signature, which spares writing most slots out.
  const mayBeWanted = (node: PageNode, part: RecordPart): boolean =>
    !slots ||
    node === part.node ||
    slots.some((slot) => slot.includes(node.tag, slot.lastIndexOf('›')) && slot.includes(node.signature));
  for (const part of record.parts) {
    const add = (node: PageNode, written: string, read: () => Piece[]): void => {
      const slot = numberSlot(written, uses);
      const pieces = isWanted(written) ? read() : [];
      if (pieces.length > 0) cells.push({ slot, text: joinAsName(pieces), node, part, pieces });
    };
    const piecesIn = (node: PageNode): Piece[] => between(part.pieces, node.index, node.end);
    const seen = new Set<PageNode>();
    for (const piece of part.pieces.slice(0, isData ? MOST_PIECES.data : MOST_PIECES.markup)) {
      for (const holder of isData ? [piece.node] : findHolders(piece, part)) {
        if (seen.has(holder) || !mayBeWanted(holder, part)) continue;
        seen.add(holder);
        add(holder, slotOf(holder, part), () => {
          const pieces = piecesIn(holder);
          return pieces.length > MOST_PIECES_IN_CELL ? [] : (trim?.(pieces, holder) ?? pieces);
        });
      }
      const isLoose =
        mayBeWanted(piece.node, part) &&
        piece.node.end - piece.node.index > 2 &&
        piecesIn(piece.node).length > 1;
      if (isLoose) add(piece.node, `${slotOf(piece.node, part)}#text`, () => [piece]);
    }
    if (isData || part.isPartial || slots?.every((slot) => !slot.includes('['))) continue;
    for (const cell of captionsIn(part)) {
      if (!isWanted(cell.slot)) continue;
      cell.slot = numberSlot(cell.slot, uses);
      cells.push(cell);
    }
  }
  return cells;
}

/** Records' cells as columns, in the order in which their slots first appear. */
export function toColumns(rows: RecordCell[][]): RecordColumn[] {
  const columns = new Map<string, RecordColumn>();
  for (const [row, cells] of rows.entries()) {
    for (const cell of cells) {
      let column = columns.get(cell.slot);
      if (!column) columns.set(cell.slot, (column = { slot: cell.slot, cells: [], filled: [] }));
      column.cells[row] = cell;
      column.filled.push(cell);
    }
  }
  return [...columns.values()];
}
