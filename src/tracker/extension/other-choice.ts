import { offerOf } from '../../reader/reading.ts';
import type { Via } from '../../store/checks.ts';
import { quoted } from '../../text/phrases.ts';
import type { VariantDoubt, Visit } from '../checks/outcome.ts';
import type { Context } from '../runtime/context.ts';
import { heldVariantId } from '../sources/variants.ts';

function quotedChoice(choice: string | null): string {
  return choice === null ? 'nothing' : quoted(choice);
}

/**
 * In the user's browser a shop may show, at one address, whichever currency or variant they last chose. A recipe
 * that holds a variant is proof against the second; for any other, the page is compared with the last good one.
 */
export async function findOtherChoice(
  { store, pool }: Context,
  sourceId: number,
  { pages, reading }: Visit,
  via: Via,
): Promise<VariantDoubt | undefined> {
  const [offer, offerId] = [offerOf(reading), store.offers.idOf(sourceId, '')];
  const last = store.checks.lastGood(sourceId);
  const known = offerId === undefined ? undefined : store.offers.recordedChangesOf(offerId).at(-1);
  if (!offer || !last || !known) return undefined;
  if (offer.currency && known.currency && offer.currency !== known.currency) {
    const reason = `Your browser shows the price in ${offer.currency}, and it was tracked in ${known.currency}.`;
    return { status: 'broken', reason };
  }
  const isSame = known.amount === offer.amount && known.availability === offer.availability;
  if (heldVariantId(reading) !== undefined || (isSame && via === 'browser')) return undefined;

  const lastPage = store.snapshots.firstPageOf(last.id);
  const now = await pool.run('findSelected', pages[0]!, offer.amount);
  const before =
    lastPage && now.size > 0 ? await pool.run('findSelected', lastPage, known.amount) : undefined;
  // A product that is wholly sold out often has nothing selected.
  const isOnSale = [known, offer].every(({ availability }) => availability !== 'out_of_stock');
  const menus = [...now]
    .map(([name, is]) => ({ is, was: before?.get(name) }))
    .filter(({ is, was }) => was !== undefined && (isOnSale || (is !== null && was !== null)));
  const changed = menus.find(({ is, was }) => is !== was);
  if (changed) {
    const reason = `In your browser the page has ${quotedChoice(changed.is)} selected, where it had ${quotedChoice(changed.was!)}, so its price may be another variant’s.`;
    return { status: 'broken', reason };
  }
  const hasMoved = known.amount && offer.amount && known.amount !== offer.amount;
  const isSameChoice = menus.some(({ is }) => is !== null);
  if (!hasMoved || isSameChoice || !store.checks.hasOnlyUsedPages(sourceId)) return undefined;
  const reason = `The page showed ${known.amount} when you tracked it, and shows ${offer.amount} when it is loaded afresh, which may be another variant’s price.`;
  return { status: 'held', reason };
}
