import { quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import { isLeaf, textOfValue } from '../hints/in-data.ts';
import { DataTree } from '../page/data-tree.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { isShown } from '../page/text.ts';
import { closest, type PageNode, type PageTree } from '../page/tree.ts';
import { signatureOf } from '../recipe/element-path.ts';
import { formatSlot } from '../table/data-grids.ts';

/** The texts that stand in each place of a page's structure, by the place's name. */
type TextsBySlot = Map<string, { text: string }[]>;

const LONGEST_SLOT = 100;
const NOTABLE = { difference: 3, factor: 2 };
/** When this share of at least so many slots have moved or gone, the whole page is new. */
const REBUILT = { share: 0.6, fewestSlots: 15 };

/** Whether a number of items has changed by more than lists do from day to day. */
export function isNotableChange(before: number, after: number): boolean {
  const [fewer, more] = [Math.min(before, after), Math.max(before, after)];
  return more - fewer >= NOTABLE.difference && more >= NOTABLE.factor * fewer;
}

/** An element by its lasting names and those of the box that it stands in: `div.buy span.price`. */
function nameElement(node: PageNode): string {
  const nameOf = (each: PageNode): string => (each.parent ? signatureOf((each as MarkupNode).element) : '');
  const box = closest(node, (each) => each !== node && each.depth > 2 && /[.#]/.test(nameOf(each)));
  return box ? `${nameOf(box)} ${nameOf(node)}` : nameOf(node);
}

function readSlots(tree: PageTree): TextsBySlot {
  const texts =
    tree instanceof DataTree
      ? tree.nodes.filter(isLeaf).map((node) => ({ slot: formatSlot(node), text: textOfValue(node) }))
      : tree.pieces
          .filter(({ node, text }) => isShown(node) && /[\p{L}\p{N}]/u.test(text))
          .map(({ node, text }) => ({ slot: nameElement(node), text }));
  return Map.groupBy(texts, ({ slot }) => clip(slot, LONGEST_SLOT));
}

/** The slots that the others lack, each with its first text. Amounts come first, then other figures. */
function findMissing(slots: TextsBySlot, others: TextsBySlot): Map<string, string> {
  const interestOf = (text: string): number =>
    Number(/\p{Sc}|\d[.,:]\d\d/u.test(text)) + Number(/\d/.test(text));
  const missing = [...slots]
    .filter(([slot]) => !others.has(slot))
    .map(([slot, [first]]) => [slot, first!.text] as const);
  return new Map(missing.sort(([, one], [, other]) => interestOf(other) - interestOf(one)));
}

/** What happened to the elements or fields that hold a page's text, by sort. */
export function compareSlots(beforeTree: PageTree, afterTree: PageTree): string[][] {
  const [before, after] = [readSlots(beforeTree), readSlots(afterTree)];
  const [gone, added] = [findMissing(before, after), findMissing(after, before)];
  const isRebuilt =
    !afterTree.isData && before.size >= REBUILT.fewestSlots && gone.size >= REBUILT.share * before.size;
  const summary = `Most of the markup is new: ${gone.size} of ${before.size} sorts of element moved or went.`;

  // A slot has moved when a new one has its first text or, failing that, the same text with other figures.
  const moved: string[] = [];
  for (const likeness of [String, (text: string): string => text.replace(/\d+/g, '0')]) {
    const newByText = Map.groupBy(added, ([, text]) => likeness(text));
    for (const [slot, text] of gone) {
      const [target, rival] = newByText.get(likeness(text)) ?? [];
      if (!target || rival || !added.delete(target[0])) continue;
      gone.delete(slot);
      moved.push(`${quoted(target[1])} moved from ${slot} to ${target[0]}.`);
    }
  }
  // The fields of one list all change in number together, so one of them speaks for it.
  const resized = new Map<string, string>();
  for (const [slot, { length: had }] of before) {
    const has = after.get(slot)?.length ?? had;
    const list = `${slot.slice(0, slot.lastIndexOf('[*]') + 1) || slot} ${had} ${has}`;
    if (!isNotableChange(had, has) || resized.has(list)) continue;
    resized.set(list, `There were ${had} of ${slot}, and now there ${has === 1 ? 'is' : 'are'} ${has}.`);
  }
  return [
    isRebuilt ? [summary] : [],
    moved,
    [...gone].map(([slot, text]) => `${slot}, which held ${quoted(text)}, is gone.`),
    [...resized.values()],
    [...added].map(([slot, text]) => `${slot} is new, and holds ${quoted(text)}.`),
  ];
}
