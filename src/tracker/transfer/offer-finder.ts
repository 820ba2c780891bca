import { splitLogin } from '../../fetch/login.ts';
import { BEFORE_OPTIONS } from '../../reader/price/variants/offer.ts';
import type { SheetPrice } from '../../transfer/prices/history.ts';
import { quoted } from '../../text/phrases.ts';
import { words } from '../../text/tidy.ts';
import { maskKeys } from '../../fetch/address-keys.ts';
import { parseAddress } from '../../fetch/address.ts';
import type { NamedOffer } from '../../store/transfer.ts';

export type OfferNames = Pick<SheetPrice, 'name' | 'address' | 'seller'>;

export const NOT_ON_PAGE = 'Nothing at its address is a product of this name.';

export function wordsKey(name: string): string {
  return words(name).join('');
}

export function addressKeyOf(address: string): string {
  try {
    return splitLogin(parseAddress(address)).url;
  } catch {
    return address;
  }
}

function namesOf({ name, productName, kind, sourceTitle }: NamedOffer): string[] {
  return [name, productName, ...(kind === 'price' ? [sourceTitle] : [])].map(wordsKey);
}

/** Whether a name that is not the offer's is that of a variant of the same product. */
function isOtherVariant(name: string, offer: NamedOffer): boolean {
  const stemOf = (whole: string): string => wordsKey(whole.split(BEFORE_OPTIONS)[0]!);
  return name.includes(BEFORE_OPTIONS) && stemOf(name) === stemOf(offer.name);
}

/** "Fernhill" is the seller "Fernhill", and the shop at www.fernhill.example. */
function isSoldBy({ vendor, sourceUrl }: NamedOffer, seller: string): boolean {
  return [vendor, ...new URL(sourceUrl).hostname.split('.')].map(wordsKey).includes(wordsKey(seller));
}

function indexed(offers: NamedOffer[], keysOf: (offer: NamedOffer) => string[]): Map<string, NamedOffer[]> {
  const index = new Map<string, NamedOffer[]>();
  for (const offer of offers) {
    for (const key of new Set(keysOf(offer))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)!.push(offer);
    }
  }
  return index;
}

/** Finds the one offer that a spreadsheet's row means. It never picks among several. */
export class OfferFinder {
  readonly #byAddress: Map<string, NamedOffer[]>;
  readonly #byName: Map<string, NamedOffer[]>;
  readonly #chosen: NamedOffer[] | undefined;

  /** With a product, only its offers count. */
  constructor(all: NamedOffer[], productId?: number) {
    this.#chosen = productId === undefined ? undefined : all.filter((offer) => offer.productId === productId);
    this.#byAddress = indexed(this.#chosen ?? all, ({ url, sourceUrl }) => [
      url,
      sourceUrl,
      maskKeys(sourceUrl),
    ]);
    this.#byName = indexed(all, namesOf);
  }

  knows(address: string): boolean {
    return this.#byAddress.has(addressKeyOf(address));
  }

  /** The offer, or why there is none. */
  find(naming: OfferNames): NamedOffer | string {
    const { name, address, seller } = naming;
    const candidates = address ? this.#atAddress(naming) : this.#called(name);
    const isSellerTelling = seller !== '' && (address === '' || candidates.length > 1);
    const [offer, another] = isSellerTelling
      ? candidates.filter((each) => isSoldBy(each, seller))
      : candidates;
    if (another) return 'Several tracked offers fit it, so give its address or its shop.';
    if (offer) return offer;
    if (candidates.length > 0) return `It is not tracked at ${quoted(seller)}, so give its address there.`;
    if (address) return NOT_ON_PAGE;
    if (name)
      return 'No tracked product has this name, so add a column “Address” (one that is gone will do), or choose the product.';
    return 'It names no product, so add a column “Address”, or choose the product.';
  }

  #atAddress({ address, name }: OfferNames): NamedOffer[] {
    const url = addressKeyOf(address);
    const offers = this.#byAddress.get(url) ?? [];
    const ownPage = offers.filter(({ kind }) => kind === 'price');
    const named = offers.filter((offer) => namesOf(offer).includes(wordsKey(name)));
    // A page may be tracked once for each of its variants.
    if (ownPage.length > 0) {
      const own = ownPage.filter((offer) => named.includes(offer));
      return own.length > 0 ? own : ownPage.filter((offer) => !isOtherVariant(name, offer));
    }
    // One link may have led to several products in turn.
    if (named.length > 0 && offers.every((offer) => offer.url === url)) return named;
    // A link to an item tells it by itself; the address of its list needs a name too.
    return offers.filter(
      (offer) =>
        ![offer.sourceUrl, maskKeys(offer.sourceUrl)].includes(url) ||
        name === '' ||
        namesOf(offer).includes(wordsKey(name)),
    );
  }

  #called(name: string): NamedOffer[] {
    if (!this.#chosen) return (name && this.#byName.get(wordsKey(name))) || [];
    return this.#chosen.filter(
      (offer) => name === '' || namesOf(offer).includes(wordsKey(name)) || isSoldBy(offer, name),
    );
  }
}
