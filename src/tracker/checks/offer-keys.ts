import type { Offer } from '../../reader/kinds.ts';
import type { Reading } from '../../reader/reading.ts';
import { isAlike } from '../../reader/recipe/jump.ts';
import { areUnrelated, haveOwnWords, isSisterModel } from '../../reader/sister-models.ts';
import { type KeyedOffer, successorKey } from '../../store/offers.ts';
import type { Store } from '../../store/store.ts';
import { garble } from '../../text/tidy.ts';
import { isSellerKey, offersByKey } from './keys.ts';

const ITEMS_SAMPLED = 20;
/** When words of a name are replaced and the price also moves further than this, it is taken for another product. */
const SAME_PRICE = 1.25;

/** Where the history of an item of a reading is kept. */
export interface KeyPlacement {
  storedKey: string;
  /** The other products that have had its key, and so are not on the page now. */
  replacedIds: number[];
}

/**
 * Finds the stored offers that the items of one reading are. A shop may give an item's link or number to another
 * product, as from "12TB" to "16TB". That one gets an offer of its own, and the first gets its own back if it returns.
 */
export class OfferKeys {
  readonly offers: Map<string, Offer>;
  readonly #store: Store;
  readonly #sourceId: number;
  readonly #at: number;
  readonly #reading: Reading;
  #isListRenamed?: boolean;

  constructor(store: Store, { sourceId, at }: { sourceId: number; at: number }, reading: Reading) {
    this.offers = offersByKey(reading);
    this.#store = store;
    this.#sourceId = sourceId;
    this.#at = at;
    this.#reading = reading;
  }

  place(key: string): KeyPlacement {
    const offer = this.offers.get(key)!;
    // When a page about one product turns to another, the reader stops, and the user says which it is.
    if (this.#reading.kind === 'price' || isSellerKey(key)) return { storedKey: key, replacedIds: [] };
    const known = this.#store.offers.underKey(this.#sourceId, key);
    const { name } = offer;
    const own =
      known.find((each) => name === null || each.name === name) ??
      known.find((each) => each.name === garble(name!)) ??
      known.find((each) => each.formerNames.includes(name!)) ??
      known.find((each) => this.#isRewording(each, { ...offer, name: name! }));
    return {
      storedKey: own?.key ?? successorKey(key, known.length),
      replacedIds: known.flatMap((each) => (each === own ? [] : each.id)),
    };
  }

  /** Once a list is read in its right encoding, its items take over the histories of their garbled names. */
  mendGarbled(): void {
    const { offers } = this.#store;
    const garbled = Map.groupBy(offers.withGarbledKeys(this.#sourceId), ({ name }) => name);
    if (garbled.size === 0) return;
    const unknown = this.offers.entries().filter(([key]) => offers.idOf(this.#sourceId, key) === undefined);
    for (const [name, items] of Map.groupBy(unknown, ([, offer]) => garble(offer.name ?? ''))) {
      const known = garbled.get(name);
      if (known?.length === 1 && items.length === 1) offers.setKey(known[0]!.id, items[0]![0]);
    }
  }

  #isRewording(known: KeyedOffer, offer: Offer & { name: string }): boolean {
    // Former names count too: "12TB" could otherwise become "16TB" by way of a name with no size.
    const isSister = (name: string): boolean => isSisterModel({ name, gtin: known.gtin }, offer);
    if ([known.name, ...known.formerNames].some(isSister)) return false;
    if ((known.condition ?? 'new') !== (offer.condition ?? 'new')) return false;
    if (known.gtin && offer.gtin) return true;
    if (areUnrelated(known.name, offer.name)) return (this.#isListRenamed ??= this.#findListRenamed());
    const last = this.#store.offers.lastPrice(this.#sourceId, known.key, this.#at);
    const hasMoved = last?.currency === offer.currency && !isAlike(last, offer, SAME_PRICE);
    return !hasMoved || !haveOwnWords(known.name, offer.name);
  }

  /** Whether most items have quite new names at once, as when the shop turns to another language, or another column is read. */
  #findListRenamed(): boolean {
    const { offers, checks, recipes } = this.#store;
    const isReadAnew =
      this.#reading.status === 'repaired' ||
      checks.lastGood(this.#sourceId, this.#at)?.recipeId !== recipes.currentId(this.#sourceId);
    const verdicts = this.offers
      .entries()
      .flatMap(([key, { name, amount }]) => {
        const [known] = offers.underKey(this.#sourceId, key);
        if (!known || name === null) return [];
        const wasUnrelated = [known.name, ...known.formerNames].some((had) => areUnrelated(had, name));
        return [
          wasUnrelated &&
            (isReadAnew || offers.lastPrice(this.#sourceId, known.key, this.#at)?.amount === amount),
        ];
      })
      .take(ITEMS_SAMPLED)
      .toArray();
    return verdicts.filter(Boolean).length > verdicts.length / 2;
  }
}
