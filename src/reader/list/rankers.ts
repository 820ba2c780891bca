import { Ranker } from '../ranking/ranker.ts';
import amount from '../ranking/weights/list-amount.json' with { type: 'json' };
import confidence from '../ranking/weights/list-confidence.json' with { type: 'json' };
import name from '../ranking/weights/list-name.json' with { type: 'json' };
import records from '../ranking/weights/list-records.json' with { type: 'json' };

/** Which of a page's repeated records are its list, if any are. */
export const recordsRanker = new Ranker('list-records', records);
/** Which of an item's amounts is its price, if any is. */
export const amountRanker = new Ranker('list-amount', amount);
/** Which column holds the items' names. */
export const nameRanker = new Ranker('list-name', name);
/** Whether a whole reading is right. */
export const confidenceRanker = new Ranker('list-confidence', confidence);
