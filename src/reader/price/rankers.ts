import { Ranker } from '../ranking/ranker.ts';
import amount from '../ranking/weights/price-amount.json' with { type: 'json' };
import confidence from '../ranking/weights/price-confidence.json' with { type: 'json' };
import heading from '../ranking/weights/price-heading.json' with { type: 'json' };
import soldOut from '../ranking/weights/price-sold-out.json' with { type: 'json' };

export const headingRanker = new Ranker('price-heading', heading);
export const amountRanker = new Ranker('price-amount', amount);
export const soldOutRanker = new Ranker('price-sold-out', soldOut);
export const confidenceRanker = new Ranker('price-confidence', confidence);
