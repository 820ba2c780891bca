// What a page says about the number of its items.
import { LIST_WORDS } from '../lexicon/lists.ts';
import { joinPieces, splitLines } from '../page/text.ts';
import type { Piece } from '../page/tree.ts';
import type { List } from './offers.ts';

const LONGEST_COUNT = 60;
/** A count stands within this many nodes before or after its list. */
const COUNT_REACH = 60;
const SOME_OF_ALL = /(?<![\d.,])(\d{1,5}) \p{L}{1,3} (\d{1,3}(?:[.,]\d{3})+|\d{1,7})(?![\d.,]\d)/u;

/** The short lines just above and below a list. */
function linesAround({ items }: List): string[] {
  const [first, last] = [items[0]?.node, items.at(-1)?.node];
  if (!first || !last || first.tree.isData) return [];
  const { tree } = first;
  const around: Piece[][] = [
    tree.piecesBetween(Math.max(0, first.index - COUNT_REACH), first.index),
    tree.piecesBetween(last.end, Math.min(tree.root.end, last.end + COUNT_REACH)),
  ];
  return around
    .flatMap(splitLines)
    .map(joinPieces)
    .filter(({ length }) => length <= LONGEST_COUNT);
}

/** How many items the whole list has, where the page says that it shows only some: "Showing 12 of 48". */
export function findStatedTotal(list: List): number | undefined {
  for (const line of linesAround(list)) {
    const [written = '', shown, all = ''] = SOME_OF_ALL.exec(line) ?? [];
    const total = Number(all.replace(/\D/g, ''));
    if (
      Number(shown) === list.entries.length &&
      total > Number(shown) &&
      LIST_WORDS.has(written, 'someOfAll')
    )
      return total;
  }
  return undefined;
}

/** Whether the page gives the number of items that were read: "3 results". */
export function statesCount(list: List): boolean {
  const count = new RegExp(String.raw`(?<![\d.,])${list.entries.length} \p{L}+`, 'u');
  return linesAround(list).some((line) => LIST_WORDS.has(count.exec(line)?.[0] ?? '', 'counted'));
}
