import type { Offer } from '../kinds.ts';
import type { ListProfile } from './recipe.ts';

// Twins are items that differ only in price. They share a key, but for a number at its end: `name:mug #2`.

type Twins = NonNullable<ListProfile['twins']>;

const TWIN_NUMBER = / #\d+$/;
const MOST_REMEMBERED = 64;

function sharedKey(key: string | undefined): string {
  return key?.replace(TWIN_NUMBER, '') ?? '';
}

/** The key of a twin, counted from 1. */
export function twinKey(shared: string, number: number): string {
  return number === 1 ? shared : `${shared} #${number}`;
}

/** The twins among some offers. One that is left alone counts while its key has a number. */
export function twinsAmong(offers: Offer[]): Twins {
  const shared = new Set(
    offers.filter(({ key = '' }) => TWIN_NUMBER.test(key)).map(({ key }) => sharedKey(key)),
  );
  if (shared.size === 0) return [];
  const twins = offers.filter(({ key }) => shared.has(sharedKey(key)));
  return twins.slice(0, MOST_REMEMBERED).map(({ key = '', amount }) => [key, amount]);
}

/** A twin whose price is unchanged keeps its key, so that its history stays when prices cross or another twin goes. */
export function keepTwinKeys(offers: Offer[], twins: Twins): void {
  const offersByKey = Map.groupBy(offers, ({ key }) => sharedKey(key));
  for (const [shared, known] of Map.groupBy(twins, ([key]) => sharedKey(key))) {
    const keyByAmount = new Map(known.map(([key, amount]) => [amount, key]));
    const present = offersByKey.get(shared) ?? [];
    const taken = new Set(present.map(({ amount }) => keyByAmount.get(amount)));
    let number = 0;
    for (const offer of present.toSorted((one, other) => Number(one.amount) - Number(other.amount))) {
      offer.key = keyByAmount.get(offer.amount);
      while (offer.key === undefined) {
        const key = twinKey(shared, ++number);
        if (!taken.has(key)) offer.key = key;
      }
    }
  }
}
