import { words } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import { type Findings, UNSURE } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { learnPrice } from '../price/learn.ts';
import { lastingAddress } from './links.ts';
import type { ListRecipe } from './recipe.ts';
import { isSearchPage, searchTermsOf } from './search.ts';

/** Many shops answer a search that has one result with a redirect to its page. That is a list of one. */
export function readSoleHit(content: Content, recipe: ListRecipe): Findings<Offer, ListRecipe> | undefined {
  const { source, fields, profile } = recipe;
  const { url } = content.page;
  const asked = words(searchTermsOf(profile.url).join(' '));
  const hasLinkKeys = !source || fields.keyFrom === 'link';
  if (url === profile.url || asked.length === 0 || !hasLinkKeys || isSearchPage(content)) return undefined;
  const product = learnPrice(content, {});
  if (product.status !== 'ok' || product.confidence < UNSURE) return undefined;
  const offer = product.records[0]!;
  const named = words([offer.name, offer.brand, offer.mpn, offer.gtin].join(' ')).join('');
  const address = lastingAddress(new URL(url));
  const isInCurrency = !profile.currency || !offer.currency || profile.currency === offer.currency;
  if (!address || !isInCurrency || !asked.every((word) => named.includes(word))) return undefined;
  const { confidence, places } = product;
  return { records: [{ ...offer, url, key: `link:${address}` }], recipe, confidence, places };
}
