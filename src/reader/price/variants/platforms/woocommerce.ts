import { stockOfData } from '../../../../values/stock.ts';
import type { DataBlock } from '../../../page/data/block.ts';
import { isObject, memberOf } from '../../../page/data/json.ts';
import type { MarkupTree } from '../../../page/markup-tree.ts';
import { parsePrice } from '../../schema-org/prices.ts';
import { type FindCandidates, MOST_VARIANTS } from '../candidate.ts';
import { cleanLabel } from '../labels.ts';
import { findData, membersOf, textOf } from './data.ts';

/** Variations have their options as slugs. The menus of their form have the words, by name and slug. */
function readMenus({ element }: DataBlock): Map<string, string> {
  const options = (element?.select('select[name^=attribute_] option').slice(0, MOST_VARIANTS) ?? []).map(
    (option): [string, string] => [
      `${option.closest('select')!.attribute('name')}=${option.attribute('value')}`,
      cleanLabel(option.textContent.trim()),
    ],
  );
  return new Map(options);
}

export const findWooCommerceVariants: FindCandidates = (content, { currency }) =>
  findData(content, ['display_price'], (list) => memberOf(memberOf(list, 0), 'variation_id')).map(
    ({ value, block, span }) => {
      const labels = readMenus(block);
      const variants = membersOf(value).map((variation) => {
        // An empty slug stands for any value.
        const slugs = Object.entries(isObject(variation.attributes) ? variation.attributes : {})
          .map(([name, slug]) => [name, textOf(slug) ?? ''] as const)
          .filter(([, slug]) => slug);
        const isOnBackorder = textOf(variation.availability_html)?.includes('available-on-backorder');
        return {
          id: textOf(variation.variation_id) ?? '',
          options: slugs.map(([name, slug]) => labels.get(`${name}=${slug}`) || slug),
          amount: parsePrice(variation.display_price, undefined) ?? null,
          currency,
          availability: isOnBackorder ? ('preorder' as const) : (stockOfData(variation.is_in_stock) ?? null),
          listPrice: parsePrice(variation.display_regular_price, undefined),
          sku: textOf(variation.sku),
          parameters: Object.fromEntries(slugs),
          span,
        };
      });
      const node =
        block.source === 'attribute' ? (content.tree as MarkupTree).nodeAt(block.element!.index) : undefined;
      return { variants, locator: { source: 'woocommerce', path: [block.source] }, node };
    },
  );
