import { type StatedOffer, SYNTAXES } from '../schema-org/stated-offer.ts';

/** `state` is an app's own JSON, or a page that is data. `script` and `attribute` are any number under a key for a price. */
export const DATA_SOURCES = [...SYNTAXES, 'state', 'script', 'attribute'] as const;
export type DataSource = (typeof DATA_SOURCES)[number];

/** What one kind of data says about one offer of the page's product, as far as names tell whose it is. */
export interface DataOffer extends Pick<StatedOffer, 'offer' | 'node' | 'span' | 'bound' | 'isOutOfDate'> {
  source: DataSource;
  /** What tells it from the other offers of its source: a number or a seller, or the words of its key. */
  key: string;
  sku?: string;
  /** How like the page's names its product's name is, from 0 to 1; undefined if it has none. */
  likeness?: number;
}

export function isStandard({ source }: { source: DataSource }): boolean {
  return SYNTAXES.some((syntax) => syntax === source);
}

/** Whether data states the price apart from the text, and does not only mark that up or repeat it in a script. */
export function isIndependent(offer: DataOffer): boolean {
  return isStandard(offer) && (!offer.node || offer.node.attribute('content') !== undefined);
}
