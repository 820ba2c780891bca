import { offerOf } from '../../reader/reading.ts';
import type { Via } from '../../store/checks.ts';
import { quoted } from '../../text/phrases.ts';
import type { Visit } from '../checks/visit.ts';
import type { Context } from '../runtime/context.ts';
import { heldVariantId } from '../sources/variants.ts';

/** Why a reading that is sure of its page may still not be the source's. */
export interface Doubt {
  status: 'held' | 'broken';
  reason: string;
}

function describe(choice: string | null | undefined): string {
  return choice ? quoted(choice) : 'nothing';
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
): Promise<Doubt | undefined> {
  const offer = offerOf(reading);
  const [last, known] = [store.checks.lastGood(sourceId), store.offers.lastPrice(sourceId, '', Infinity)];
  if (!offer?.amount || !last || !known?.amount) return undefined;
  if (offer.currency && known.currency && offer.currency !== known.currency) {
    const reason = `Your browser shows the price in ${offer.currency}, and it was tracked in ${known.currency}.`;
    return { status: 'broken', reason };
  }
  const hasMoved = known.amount !== offer.amount;
  if (heldVariantId(reading) !== undefined || (!hasMoved && via === 'browser')) return undefined;

  const lastPage = store.snapshots.firstPageOf(last.id);
  const now = await pool.run('findSelected', pages[0]!, offer.amount);
  const before =
    lastPage && now.size > 0 ? await pool.run('findSelected', lastPage, known.amount) : undefined;
  const menus = [...now.keys()].filter((name) => before?.has(name));
  const changed = menus.find((name) => now.get(name) !== before!.get(name));
  if (changed !== undefined) {
    const reason = `In your browser the page has ${describe(now.get(changed))} selected, where it had ${describe(before!.get(changed))}, so its price may be another variant’s.`;
    return { status: 'broken', reason };
  }
  const isSameChoice = menus.some((name) => now.get(name) !== null);
  if (!hasMoved || isSameChoice || !store.checks.hasOnlyUsedPages(sourceId)) return undefined;
  const reason = `The page showed ${known.amount} when you tracked it, and shows ${offer.amount} when it is loaded afresh, which may be another variant’s price.`;
  return { status: 'held', reason };
}
