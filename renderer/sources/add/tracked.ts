import { navigate } from 'wouter/use-hash-location';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import type { AddInput, ProductInput } from '../../../src/tracker/sources/input.ts';
import { offerUndo } from '../../api/action.ts';
import { api, unwrap, withId } from '../../api/client.ts';
import type { Source } from '../../api/queries.ts';
import { showToast } from '../../components/toast.tsx';
import type { TargetStatus } from '../../../src/tracker/sources/placing.ts';
import { formatMoney } from '../../../src/text/format-number.ts';
import { listPath } from '../../lists/lists.ts';
import { reviewPath } from '../../review/paths.ts';
import { trackSeparately } from '../../review/repairs.ts';
import { deleteSource } from '../requests.ts';

export type Tracked = Extract<AddResult, { id: number }>;

/** Throws the reason if the page could not be tracked. */
export async function track(json: ProductInput): Promise<Tracked> {
  const result = await unwrap(api.sources.$post({ json }));
  if (result.id === null) throw new Error(result.reason);
  return result;
}

export function isTracked(result: AddResult): result is Tracked {
  return result.id !== null;
}

/** Tracks a page, or some of its variants. Throws the reason if nothing could be tracked. */
export async function trackVariants(json: AddInput): Promise<AddResult[]> {
  const results = await unwrap(api.sources.variants.$post({ json }));
  if (!results.some(isTracked)) throw new Error(results[0]?.reason);
  return results;
}

export function describeTarget({ amount, currency, price, isMet }: TargetStatus): string {
  const target = `Your target of ${formatMoney(amount, currency)}`;
  if (price === null) return `${target} is set.`;
  return `${target} is ${isMet ? 'met already' : 'not met yet'}: the best price is ${formatMoney(price, currency)}.`;
}

export function describeTracked({ title, status, alreadyTracked, isBroughtBack, joined }: Tracked): string {
  const toConfirm = status === 'held' ? ' Confirm what was read, so that it is recorded.' : '';
  if (joined) return `Now tracking ${joined.name} at one more shop.${toConfirm}`;
  if (isBroughtBack) return `${title} had been deleted, and is back with its history.`;
  return alreadyTracked ? `${title} is tracked already.` : `Now tracking ${title}.${toConfirm}`;
}

/** Takes a page out of the product that it joined, and stops tracking it unless it was tracked before. */
async function undoJoining({ id, joined, alreadyTracked, isBroughtBack }: Tracked): Promise<void> {
  const json = { productIds: [joined!.formerId] };
  await unwrap(api.products[':id'].unmerge.$post({ ...withId(joined!.id), json }));
  if (!alreadyTracked || isBroughtBack) await deleteSource(id);
}

export function announce(tracked: Tracked): void {
  const text = [describeTracked(tracked), tracked.target && describeTarget(tracked.target)]
    .filter(Boolean)
    .join(' ');
  if (tracked.joined) offerUndo(text, () => undoJoining(tracked));
  else showToast(text);
}

/** The screen that shows the values of a new source, or asks about them. */
export function routeTo({
  id,
  kind,
  status,
  productId,
}: Pick<Tracked, 'id' | 'kind' | 'status' | 'productId'>): string {
  if (status === 'held') return reviewPath(id);
  if (kind === 'guide') return '/guide';
  if (kind === 'list') return listPath(id);
  return productId === undefined ? `/sources/${id}` : `/prices/${productId}`;
}

export function showTracked(tracked: Tracked): void {
  announce(tracked);
  navigate(routeTo(tracked));
}

/** Tracks what a source's page shows now as a new source, and leads to it. */
export async function showSeparately({
  id,
  kind,
  title,
}: Pick<Source, 'id' | 'kind' | 'title'>): Promise<void> {
  const added = await trackSeparately(id);
  showToast(`Now tracking ${added.title}. ${title} is paused, and keeps its history.`);
  const query = { sourceId: String(added.id), limit: '1' };
  const [product] = kind === 'price' ? (await unwrap(api.products.$get({ query }))).listings : [];
  navigate(routeTo({ ...added, kind, productId: product?.id }));
}
