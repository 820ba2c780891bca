// What a recipe remembers of a list, to compare the next reading with.
import { clip, fold } from '../../text/tidy.ts';
import type { AmountConcept } from '../page/amount-labels.ts';
import { pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import { CsvTree } from '../page/trees.ts';
import { bestOf, commonest, sample, share } from '../statistics.ts';
import { QUALIFYING_TERMS, termsOf } from './labels.ts';
import type { List, ListEntry } from './offers.ts';
import type { ListProfile, RememberedItem } from './recipe.ts';
import { findSubject } from './subject.ts';
import { twinsAmong } from './twins.ts';

const MOST_REMEMBERED = 32;
const MOST_OTHER_AMOUNTS = 12;
const REMEMBERED_LENGTH = 80;
/** A line or a feed's title may hold the price, which changes, and the dots that lead up to it. */
const AMOUNT = /[ .]{0,40}(?:\p{Sc} ?\d[\d.,]{0,20}|\d[\d.,]{0,20} ?\p{Sc}) */gu;

/** A title in the form in which it is remembered and recognised. */
export function rememberedTitle(text: string): string {
  const opening = text.slice(0, 2 * REMEMBERED_LENGTH);
  return clip(fold(/\p{Sc}/u.test(opening) ? opening.replace(AMOUNT, ' ') : opening), REMEMBERED_LENGTH);
}

function remember({ title, item, price }: ListEntry): RememberedItem {
  const others = new Set(item.amounts.map(({ amount }) => amount));
  if (price) others.delete(price.amount);
  const remembered = { title: rememberedTitle(title), amount: price?.amount ?? null };
  return others.size > 0 ? { ...remembered, others: [...others].slice(0, MOST_OTHER_AMOUNTS) } : remembered;
}

/** Items from all over the list, and one of each way in which it shows amounts. Each has a title of its own. */
function sampleItems({ entries, choice }: List): RememberedItem[] {
  const byTitle = Map.groupBy(
    entries.filter(({ item }) => item.amounts.length > 0),
    ({ title }) => title.slice(0, REMEMBERED_LENGTH),
  );
  const distinct = [...byTitle.values()].flatMap((alike) => (alike.length === 1 ? alike : []));
  const byArrangement = Map.groupBy(distinct, ({ item }) => choice.arrangementOf.get(item));
  const examples = [...byArrangement.values()].slice(0, MOST_REMEMBERED).map(([first]) => first!);
  return [...new Set([...examples, ...sample(distinct, MOST_REMEMBERED - examples.length)])].map(remember);
}

/** The labels that most of a list's prices have. */
export function findUsualTerms({ entries }: List): AmountConcept[] {
  const terms = sample(entries, MOST_REMEMBERED).flatMap(({ price }) => (price ? [termsOf(price)] : []));
  return QUALIFYING_TERMS.filter((term) => share(terms, (own) => own.includes(term)) > 0.5);
}

/** The headers of a table or a file, in order. */
export function findHeaders({ entries }: List): string[] | undefined {
  const { node, parts } = bestOf(sample(entries, MOST_REMEMBERED), ({ item }) => item.parts.length)!.item;
  if (node.tree instanceof CsvTree) return node.tree.headers;
  return parts.some(({ header }) => header) ? parts.map(({ name }) => name) : undefined;
}

export function buildListProfile(list: List, content: Content): ListProfile {
  const offers = list.entries.map(({ offer }) => offer);
  const priced = offers.filter(({ amount }) => amount !== null);
  const [twins, columns] = [twinsAmong(offers), findHeaders(list)];
  const isEmbedded = list.source.block !== undefined && list.source.block !== 'body';
  return {
    url: content.page.url,
    subject: findSubject(content),
    count: offers.length,
    priced: priced.length,
    withAmounts: list.choice.arrangementOf.size,
    currency: commonest(priced.map(({ currency }) => currency)) ?? null,
    ...(columns && { columns }),
    terms: findUsualTerms(list),
    ...(isEmbedded && { shownAmounts: pageAmounts(content).length }),
    sample: sampleItems(list),
    ...(twins.length > 0 && { twins }),
  };
}
