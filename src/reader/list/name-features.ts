import { overlap } from '../../text/similarity.ts';
import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import { isShown } from '../page/text.ts';
import { type Features, logScale } from '../ranking/ranker.ts';
import { type RecordCell, toColumns } from '../records/columns.ts';
import { distinctShare, mean } from '../statistics.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { fieldOf, readItemCells, readName } from './names.ts';

/** A column that may hold the names. */
export interface NameColumn {
  slot: string;
  /** By item, with gaps. */
  names: (string | undefined)[];
  cell: RecordCell;
  features: Features;
}

/** A cell, with what its item says about it. */
interface NameCell extends RecordCell {
  row: number;
  name: string;
  words: Set<string>;
  /** How far its words agree with a caption's or, for a caption, with a shown text's. */
  echo: number;
  /** The same, with the item's address. */
  slug: number;
}

const COMPARED_LENGTH = 200;
const MOST_LINKS = 4;

function splitWords(text: string): Set<string> {
  return new Set(
    text
      .slice(0, COMPARED_LENGTH)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu),
  );
}

function readNameCells(item: ListItem, price: ItemAmount | undefined, row: number): NameCell[] {
  const { tree } = item.node;
  const all = readItemCells(item);
  const hrefOf = (cell: RecordCell): string | undefined =>
    (cell.pieces[0]?.node ?? cell.node).link?.attribute('href');
  const links = [
    ...new Set(all.flatMap((cell) => (fieldOf(cell).has('link') ? cell.text : hrefOf(cell)) ?? [])),
  ];
  const slugs = links
    .slice(0, MOST_LINKS)
    .map((link) => splitWords(link.split('?')[0]!.split('/').slice(-3).join(' ')));
  const cells = all.flatMap((cell): NameCell[] => {
    const name = readName(cell, item, price);
    if (!/[\p{L}\p{N}]/u.test(name.slice(0, COMPARED_LENGTH))) return [];
    const words = tree.cached(splitWords, name);
    const slug = Math.max(0, ...slugs.map((each) => overlap(words, each)));
    return [Object.assign(cell, { row, name, words, echo: 0, slug })];
  });
  for (const caption of cells.filter(({ attribute }) => attribute)) {
    for (const shown of cells.filter(({ attribute }) => !attribute)) {
      const echo = overlap(caption.words, shown.words);
      caption.echo = Math.max(caption.echo, echo);
      shown.echo = Math.max(shown.echo, echo);
    }
  }
  return cells;
}

function digitShare(text: string): number {
  return text.replace(/\D/g, '').length / text.length;
}

function nameColumnFeatures(cells: NameCell[], items: ListItem[]): Features {
  const [first] = cells as [NameCell];
  const inner = (cell: NameCell): NameCell['node'] => cell.pieces[0]?.node ?? cell.node;
  const holdsAmount = ({ pieces, row, name, text }: NameCell): boolean =>
    name === text &&
    items[row]!.amounts.some(
      ({ index, mark, written }) =>
        mark && (name.includes(written) || pieces.some((piece) => piece.index === index)),
    );
  const features: Features = {
    'column: filled': cells.length / items.length,
    'column: distinct': distinctShare(cells.map(({ name }) => name)),
    'column: distinct and filled': new Set(cells.map(({ name }) => name)).size / items.length,
    'column: vocabulary': distinctShare(cells.flatMap(({ words }) => [...words])),
    'text: length': mean(cells, ({ name }) => logScale(Math.min(name.length, 80))),
    'text: long': mean(cells, ({ name }) => name.length > 120),
    'text: one word': mean(cells, ({ words }) => words.size === 1),
    'text: digits': mean(cells, ({ name }) => digitShare(name)),
    'text: sentence': mean(cells, ({ name }) => /\p{Ll}[.!](?: |$)/u.test(name)),
    'text: amount': mean(cells, holdsAmount),
    'text: had price': mean(cells, ({ name, text }) => name !== text),
    'text: pieces': mean(cells, ({ pieces }) => logScale(pieces.length - 1)),
    'echo: caption': mean(cells, ({ echo }) => echo),
    'echo: address': mean(cells, ({ slug }) => slug) * 2,
    'look: heading': mean(cells, (cell) => inner(cell).heading !== undefined),
    'look: link': mean(cells, (cell) => inner(cell).link !== undefined),
    'look: control': mean(cells, (cell) => inner(cell).control !== undefined),
    'look: hidden': mean(
      cells,
      (cell) => inner(cell).isSpoken || !isShown(inner(cell), items[cell.row]!.node),
    ),
    'order: repeated slot': first.slot.endsWith(')'),
  };
  if (first.attribute) features[`attribute: ${first.attribute}`] = true;
  for (const concept of fieldOf(first)) features[`header: ${concept}`] = true;
  for (const node of [first.node, first.node.parent]) {
    if (!node || node.tree.isData || node.holds(items[first.row]!.node)) continue;
    for (const concept of node.namedAs(FIELD_WORDS)) features[`named: ${concept}`] = true;
    features['named: price'] ||= node.namedAs(AMOUNT_WORDS).has('price');
  }
  return features;
}

/** The columns of some items' texts, with the evidence that each holds their names. */
export function findNameColumns(items: ListItem[], prices: (ItemAmount | undefined)[]): NameColumn[] {
  const rows = items.map((item, row) => readNameCells(item, prices[row], row));
  return toColumns(rows).map(({ slot, cells, filled }) => ({
    slot,
    names: cells.map((cell) => (cell as NameCell | undefined)?.name),
    cell: filled[0]!,
    features: nameColumnFeatures(filled as NameCell[], items),
  }));
}
