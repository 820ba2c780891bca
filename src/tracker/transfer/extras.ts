// What a file gives a source besides its page: rules, tags and past prices.
import type { Kind } from '../../reader/kinds.ts';
import type { Source } from '../../store/sources.ts';
import { counted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import { tagsOf, type Watch } from '../../transfer/watches/watch.ts';
import { validated } from '../../validated.ts';
import { addRule, type RuleInput } from '../alerts/rules.ts';
import { failureOf } from '../checks/outcome.ts';
import { tagInput } from '../products/bulk.ts';
import type { Context } from '../runtime/context.ts';
import { recordPrices, settlePrices } from './past-prices.ts';
import type { ReportRow } from './report.ts';

const LONGEST_TAG = 100;
/** What stands for another tracker's telling of every change. */
const CHANGE_RULES: Record<Kind, string[]> = {
  price: ['price_changed'],
  list: ['price_changed', 'new_listing'],
  table: ['value_changed'],
  value: ['value_changed'],
  guide: [],
};

/** A source, or with `productId` one item of a list. */
type ImportTarget = Pick<Source, 'id' | 'kind'> & { productId?: number };

/** Each of these three gives how much it added. */
function addRules(
  context: Context,
  { id, kind, productId }: ImportTarget,
  watch: Watch,
  notes: string[],
): number {
  const onChange = watch.tellsOfChanges ? CHANGE_RULES[kind].map((type) => ({ type })) : [];
  if (watch.tellsOfChanges && onChange.length === 0) notes.push(`No rule tells of changes to a ${kind}.`);
  const conditions = [...(watch.priceRules ?? []), ...onChange];
  if (conditions.length === 0) return 0;
  const count = (): number => context.store.rules.coveringSource(id).length;
  const before = count();
  for (const condition of conditions) {
    try {
      addRule(context, {
        ...(productId === undefined ? { sourceId: id } : { productId }),
        condition,
      } as RuleInput);
    } catch (error) {
      notes.push(`A rule was not made. ${failureOf(error).reason}`);
    }
  }
  return count() - before;
}

function addTags(
  { store }: Context,
  { id, kind, productId }: ImportTarget,
  watch: Watch,
  notes: string[],
): number {
  const tags = tagsOf(watch).map((tag) => validated(tagInput, clip(tag, LONGEST_TAG)));
  if (tags.length === 0) return 0;
  const productIds = productId === undefined ? store.offers.productIdsOf(id) : [productId];
  if (productIds.length === 0) {
    notes.push(
      kind === 'list'
        ? 'It has no items yet, so nothing is tagged.'
        : `Only products have tags, and this is a ${kind}.`,
    );
    return 0;
  }
  const count = (): number => productIds.reduce((sum, each) => sum + store.tags.of(each).length, 0);
  return tags.filter((tag) => {
    const before = count();
    store.tags.add(productIds, tag);
    return count() > before;
  }).length;
}

function addHistory(
  context: Context,
  { id, kind }: ImportTarget,
  { history = [] }: Watch,
  notes: string[],
): number {
  if (history.length === 0) return 0;
  const [offer] = kind === 'price' ? context.store.transfers.namedOffers(id) : [];
  if (!offer) {
    notes.push(
      `Not carried over: ${counted(history.length, 'snapshot')}, as this is a ${kind} and no price.`,
    );
    return 0;
  }
  const verdicts = recordPrices(context, offer, history).map(([, verdict]) => verdict);
  const told = verdicts.flatMap(({ outcome, notes: own }) =>
    own.map((note) => `${outcome === 'skipped' ? ', which is not carried over' : ''}: ${note}`),
  );
  for (const [note, { length }] of Map.groupBy(told, (each) => each))
    notes.push(`Of its history, ${counted(length, 'price')}${note}`);
  settlePrices(context, verdicts);
  return verdicts.filter(({ outcome }) => outcome === 'added').length;
}

/** It only adds, so a source that was tracked before keeps all that it has. */
export function addWatchExtras(
  context: Context,
  watch: Watch,
  row: ReportRow,
  sourceId: number,
  productId?: number,
): void {
  const source = { ...context.store.sources.get(sourceId), productId };
  const added = {
    // Targets are read against the last price, which a page that is gone has only in its history.
    'past price': addHistory(context, source, watch, row.notes),
    rule: addRules(context, source, watch, row.notes),
    tag: addTags(context, source, watch, row.notes),
  };
  const gains = Object.entries(added).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  if (row.outcome !== 'known' || gains.length === 0) return;
  row.isUpdated = true;
  row.notes.unshift(`It gets ${gains.join(', ')}.`);
}
