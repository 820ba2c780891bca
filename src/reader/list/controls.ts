import type { Content } from '../page/content.ts';
import { inPageOrder } from '../page/tree.ts';

/** A carousel's dots are called pagination too. */
const CONTROL_CLASS =
  /(?<!(?:swiper|owl|splide|slider|bx)[-_]{1,2})(pagina|pager|paging|load-?more)|((?<![a-z])sort|order-?(?:by|ing)|toolbar|result-?count)/i;

/** Where a page has the controls that its main list has, and its other runs of items lack. */
export interface ListControls {
  pagers: { index: number }[];
  sorters: { index: number }[];
}

export function findListControls({ document }: Content): ListControls {
  const controls: ListControls = { pagers: [], sorters: [] };
  for (const index of ['div', 'ul', 'nav', 'select', 'form', 'p'].flatMap((tag) =>
    document.indexesOfTag(tag),
  )) {
    const [, pager, sorter] = CONTROL_CLASS.exec(document.attributeAt(index, 'class') ?? '') ?? [];
    if (pager ?? sorter) controls[pager ? 'pagers' : 'sorters'].push({ index });
  }
  for (const found of Object.values(controls)) found.sort(inPageOrder);
  return controls;
}
