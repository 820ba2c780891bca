import { saysLoadMore } from '../../text/buttons.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import type { PageRecord } from '../records/record.ts';

/** What loads more stands within this many nodes after the last item. */
const REACH = 100;
const LARGEST_BUTTON = 16;
const LOADER_NAME = /load-?_?more|infinite-?_?(?:scroll|load)/i;

/** Whether a "Load more" button, or the mark where scrolling loads more, follows a list's items. */
export function isFollowedByLoader(items: PageRecord[]): boolean {
  const last = items.at(-1)?.node;
  if (!last || last.tree.isData) return false;
  const tree = last.tree as MarkupTree;
  const { document } = tree;
  for (let index = last.end; index < Math.min(last.end + REACH, tree.root.end); index++) {
    if (document.typeAt(index) !== 'element' || document.endAt(index) - index > LARGEST_BUTTON) continue;
    const [tag, attribute] = [
      document.tagAt(index),
      (name: string): string => document.attributeAt(index, name) ?? '',
    ];
    // A link to an address is followed as the next page, or leads to another list.
    if (/^(?!#!?$|javascript:)./.test(attribute('href')) || /^(?:script|style|template)$/.test(tag)) continue;
    const text = (): string => document.textAt(index).trim() || attribute('value');
    const isButton = /^(?:button|input|a)$/.test(tag) || attribute('role') === 'button';
    const isNamed = LOADER_NAME.test(`${attribute('class')} ${attribute('id')}`);
    const isMark = isNamed && document.endAt(index) === index + 1 && !isButton;
    if (!isMark && !((isButton || isNamed) && saysLoadMore(text()))) continue;
    const node = tree.nodeAt(index);
    if (!node.hiddenBy && node.attribute('disabled') === undefined) return true;
  }
  return false;
}
