import type { Random } from '../random.ts';

/** An invented thing for sale. */
export interface Good {
  name: string;
  slug: string;
  brand: string;
  price: number;
  blurb: string;
}

const BRANDS =
  'Orvik Tessaly Brindle Marlo Quenby Halden Pikeway Sorrel Vantor Ixia Norwin Calder Yarrow Fenwick'.split(
    ' ',
  );
const QUALITIES =
  'Oak Compact Wireless Folding Copper Linen Travel Studio Garden Rapid Classic Junior Heavy Nordic'.split(
    ' ',
  );
const THINGS =
  'Lamp Drill Stool Speaker Jacket Saucepan Router Tent Helmet Monitor Rucksack Blanket Tripod Scooter'.split(
    ' ',
  );
const ENDINGS = ['', '', '', ' Mk II', ' 500 ml', ' XL', ' 3-Pack', ', Blue', ' 24 V'];
const BLURBS = [
  'Built to be used every day, and easy to clean.',
  'A favourite with our customers. It comes boxed, with a guide.',
  'Light enough to carry, and strong enough to keep.',
  'Made in small batches. Colours may vary a little.',
];

export function makeGoods(random: Random, count: number): Good[] {
  const scale = random.pick([20, 60, 200, 900]);
  const isWhole = random.chance(0.2);
  const goods = new Map<string, Good>();
  while (goods.size < count) {
    const brand = random.pick(BRANDS);
    const name = `${brand} ${random.pick(QUALITIES)} ${random.pick(THINGS)}${random.pick(ENDINGS)}`;
    const price =
      random.integer(scale / 4, 2 * scale) + (isWhole ? 0 : random.pick([0.99, 0.5, 0.95, 0.25, 0]));
    const blurb = `${random.pick(BLURBS)}${random.chance(0.5) ? ` ${brand} has made these since ${random.integer(1950, 2015)}.` : ''}`;
    goods.set(name, { name, slug: name.toLowerCase().replace(/\W+/g, '-'), brand, price, blurb });
  }
  return [...goods.values()];
}

/** How one site writes its amounts. */
export function makeMoney(random: Random): (amount: number) => string {
  const mark = random.pick(['$', '$', '£', '€']);
  return (amount) =>
    mark === '€' ? `${amount.toFixed(2).replace('.', ',')} €` : `${mark}${amount.toFixed(2)}`;
}
