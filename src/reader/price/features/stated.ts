import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { type Features, logScale } from '../../ranking/ranker.ts';
import { type DataOffer, isStandard } from '../evidence/data-offers.ts';
import { distanceOf } from '../evidence/evidence.ts';
import { addPlaceFeatures } from './shown.ts';
import type { PageSummary } from './summary.ts';

/** In pieces of text. */
const FAR = 60;

/** The evidence about one offer in the page's data. */
export function statedFeatures(stated: DataOffer, summary: PageSummary): Features {
  const { source, key, offer, likeness, node } = stated;
  const { evidence, bySource, unlabelled } = summary;
  const offers = bySource.get(source)!;
  const amounts = [...new Set(offers.map((each) => each.offer.amount))];
  const isAlone = !unlabelled[0] || distanceOf(unlabelled[0]) > FAR;
  const features: Features = {
    [`source: ${source}`]: true,
    [isStandard(stated) ? 'data: standard, alone' : 'data: informal, alone']: isAlone,
    'data: order': logScale(amounts.indexOf(offer.amount)),
    'data: rivals': logScale(amounts.length - 1),
    'data: products': logScale(new Set(offers.map(({ product }) => product.name)).size - 1),
    'data: aside': !stated.isOwn,
    'data: like name': likeness,
    'data: unlike name': likeness !== undefined && likeness < 0.3,
    'data: sold out':
      offer.availability === 'out_of_stock' && offers.some((each) => each.offer.availability === 'in_stock'),
    'data: second-hand': (offer.condition ?? 'new') !== 'new' && amounts.length > 1,
    'data: high end': stated.bound === 'high',
    'data: low end': stated.bound === 'low',
    'data: out of date': stated.isOutOfDate,
    'data: whole': !isStandard(stated) && offer.amount!.endsWith('.00'),
  };
  if (!isStandard(stated)) {
    features['key: plain'] = /^(?:product |data |item )?price$/.test(key);
    for (const concept of evidence.content.tree.conceptsIn(AMOUNT_WORDS, key, 'markup')) {
      features[`key: ${['price', 'current', 'former', 'from'].includes(concept) ? concept : 'other'}`] = true;
    }
  }
  if (node) {
    const placed: Features = {};
    addPlaceFeatures(placed, evidence.place(node), summary);
    for (const name of ['place: near', 'place: distance', 'card: is', 'card: repeated', 'region: related'])
      features[`data ${name}`] = placed[name];
  }
  return features;
}
