import type { Offer } from '../kinds.ts';
import type { Findings } from '../outcome.ts';
import { pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import { CsvTree } from '../page/trees.ts';
import type { Applied } from '../recipe/judge.ts';
import { followLocator } from '../recipe/record-locator.ts';
import { mean } from '../statistics.ts';
import { asEmptied } from './emptied.ts';
import { describeCount, findListDoubt, findProductDoubt } from './doubts.ts';
import { priceFields } from './fields.ts';
import { buildListFindings } from './findings.ts';
import { findLongerLists } from './learn.ts';
import { compareWithMemory, type MemoryComparison } from './memory.ts';
import { findNoResultsNotice } from './notices.ts';
import { type List, readEntries, withKeys } from './offers.ts';
import { choosePrices, pinnedTo } from './prices.ts';
import { findHeaders } from './profile.ts';
import type { ListProfile, ListRecipe, ListSource } from './recipe.ts';
import { readSource } from './source.ts';
import { keepTwinKeys } from './twins.ts';

/** The list that a recipe's locator and slots lead to. */
export function followRecipe(content: Content, source: ListSource, { fields }: ListRecipe): List {
  const pinned = fields.isPinned && fields.price;
  const items = readSource(source, content, pinned);
  const choice = choosePrices(items, fields.arrangements, pinned && pinnedTo(pinned));
  const { entries, unnamed } = readEntries(items, choice, fields, content);
  const { price, arrangements } = priceFields(choice, fields.arrangements);
  const kept = { ...fields, arrangements, price: pinned ?? [...new Set([...price, ...fields.price])] };
  return { source, fields: kept, items, choice, entries: withKeys(entries, fields), unnamed };
}

/** A feed or a file that is as it was, but for having no records. */
function hasNoRecords(
  { block, locator }: ListSource,
  { columns }: ListProfile,
  { tree, format }: Content,
): boolean {
  if (block !== 'body' || !tree.isData) return false;
  if (tree instanceof CsvTree) return tree.pieces.length === 0 && tree.headers.join() === columns?.join();
  // In XML, an element that has no items left has no key for them either.
  const isNewsFeed = format === 'xml' && ['item', 'entry'].includes(locator.items.at(-2) ?? '');
  const holders = followLocator(tree, { ...locator, items: locator.items.slice(0, isNewsFeed ? -2 : -1) });
  return holders.some(({ value }) => isNewsFeed || (Array.isArray(value) && value.length === 0));
}

/** One item does not show which of the nodes around it repeats, so a recipe made from it may miss the others. */
function hasOutgrown(list: List, { profile }: ListRecipe, content: Content): boolean {
  const [only, other] = list.entries;
  if (profile.count > 1 || other || !only!.price) return false;
  return findLongerLists(list, content).some(({ nodes, extent }) =>
    nodes.some((node) => (extent === 'node' ? node : node.parent!).holds(only!.price!)),
  );
}

/** A later reading as the library gives it out: twins keep their keys, and a compared product its name. */
export function buildLaterFindings(
  list: List,
  recipe: ListRecipe,
  comparison: MemoryComparison,
  content: Content,
  confidence: number,
): Findings<Offer, ListRecipe> {
  const { twins, subject } = recipe.profile;
  if (twins)
    keepTwinKeys(
      list.entries.map(({ offer }) => offer),
      twins,
    );
  // The remembered items, found again, confirm the values independently of the recipe's slots.
  const findings = {
    ...buildListFindings(list, content, confidence),
    support: comparison.confirmed.length > 1 ? 2 : 1,
  };
  // Another product's prices are not even proposed under the old name.
  if (
    list.fields.name.length === 0 &&
    subject &&
    !findProductDoubt({ list, profile: recipe.profile, comparison, content })
  ) {
    for (const offer of findings.records) offer.name = subject;
    findings.recipe.profile.subject = subject;
  }
  // A day on which everything is sold out says nothing about what is normal.
  return findings.recipe.profile.priced === 0 ? { ...findings, recipe } : findings;
}

export function applyList(content: Content, recipe: ListRecipe): Applied<Offer, ListRecipe> {
  const { source, profile } = recipe;
  const gone = { status: 'lost', reason: describeCount(profile.count, 0) } as const;
  if (!source || recipe.isUpgraded) return gone;
  const list = followRecipe(content, source, recipe);
  if (list.entries.length === 0) {
    return hasNoRecords(source, profile, content)
      ? asEmptied({ status: 'empty', reason: 'The list has no items.' }, recipe, content)
      : gone;
  }
  if (hasOutgrown(list, recipe, content))
    return { status: 'lost', reason: 'The list has more items than were read.' };
  // Data inside a page may go stale once the page shows the list itself.
  if (
    profile.shownAmounts !== undefined &&
    pageAmounts(content).length >= profile.shownAmounts + Math.max(2, profile.priced / 2)
  ) {
    return { status: 'lost', reason: 'The page now shows prices of its own, beside those in its data.' };
  }

  const headers = findHeaders(list);
  if (profile.columns && headers && headers.join() !== profile.columns.join()) {
    return { status: 'lost', reason: 'The columns of the list have changed.' };
  }

  const comparison = compareWithMemory(list, profile);
  const notice = comparison.matched.length < profile.sample.length / 2 && findNoResultsNotice(content, list);
  if (notice) return asEmptied(notice, recipe, content);
  const reason = findListDoubt(list, recipe, comparison, content);
  if (reason) return { status: 'lost', reason };
  // Only amounts in a new arrangement had to be ranked.
  const { certainties } = list.choice;
  const confidence =
    1 - (mean(certainties, (certainty) => 1 - certainty) * certainties.length) / list.entries.length;
  return { status: 'read', ...buildLaterFindings(list, recipe, comparison, content, confidence) };
}
