import type { Random } from '../random.ts';
import type { Good } from './goods.ts';
import { makePriceColumns } from './made-up-prices.ts';

type Money = (amount: number) => string;

function makeRecords(random: Random, money: Money, goods: Good[]): object[] {
  const nameKey = random.pick(['name', 'title', 'productName', 'displayName', 'label', 'n']);
  const formerKey = random.pick(['listPrice', 'old_price', 'compare_at_price', 'rrp', 'regularPrice']);
  const isText = random.chance(0.4);
  const number = (amount: number): string | number =>
    isText ? amount.toFixed(2) : Number(amount.toFixed(2));
  const isReversed = random.chance(0.4);
  const both = (own: object, other: object): object =>
    isReversed ? { ...other, ...own } : { ...own, ...other };
  const pricing = random.pick<(price: number) => object>([
    (price) => ({ price: number(price) }),
    (price) => both({ price: number(price) }, { [formerKey]: number(price * 1.4) }),
    (price) => both({ price: number(price) }, { shippingCost: number(random.pick([3.45, 6.2])) }),
    (price) =>
      random.chance(0.5)
        ? { price: number(price * 1.3), salePrice: number(price) }
        : { price: number(price), salePrice: 0 },
    (price) => ({ pricing: both({ current: number(price) }, { was: number(price * 1.5) }) }),
    (price) => ({ price: { amount: number(price), currency: 'USD' } }),
    (price) => ({ price: { centAmount: Math.round(price * 100), currencyCode: 'EUR' } }),
    (price) => both({ formattedPrice: money(price) }, { price: Math.round(price * 100) }),
    (price) => ({ priceRange: { min: { price: number(price) }, max: { price: number(price * 1.6) } } }),
    (price) => ({
      variants: ['S', 'M', 'L']
        .slice(0, random.integer(1, 3))
        .map((title) => ({ title, price: number(price), [formerKey]: number(price * 1.2) })),
    }),
    (price) => ({ offers: { '@type': 'Offer', price: number(price), priceCurrency: 'USD' } }),
  ]);
  const [hasId, hasSlug, hasBrand, hasBlurb, hasRating, hasLink, isWrapped] = [
    0.5, 0.3, 0.4, 0.3, 0.3, 0.5, 0.2,
  ].map((odds) => random.chance(odds));
  return goods.map(({ name, slug, brand, blurb, price }, at) => {
    const record = {
      ...(hasId && { id: 4100 + 13 * at }),
      ...(hasBrand && { brand: isReversed ? { name: brand } : brand }),
      [nameKey]: name,
      ...(hasSlug && { handle: slug }),
      ...(hasBlurb && { description: `${blurb} Worth ${money(price * 3)} of anyone's money.` }),
      ...(hasRating && { rating: random.integer(300, 499) / 100 }),
      ...pricing(price),
      ...(hasLink && { url: `/item/${slug}`, image: `/img/${slug}.jpg` }),
    };
    return isWrapped ? { cursor: `c${at}`, node: record } : record;
  });
}

/** An API's answer, with the other lists that answers have. */
export function makeJson(random: Random, money: Money, goods: Good[]): string {
  const records = makeRecords(random, money, goods);
  const filters = Array.from({ length: random.integer(3, 14) }, (_, at) => ({
    label: `Up to ${money(10 * at + 10)}`,
    count: at + 2,
  }));
  const key = random.pick(['items', 'products', 'results', 'hits']);
  return JSON.stringify(random.pick([records, { [key]: records }, { data: { filters, [key]: records } }]));
}

export function makeFeed(random: Random, money: Money, goods: Good[]): string {
  const item = random.pick<(good: Good) => string>([
    ({ name, price }) => `<title>${name} - ${money(price)}</title>`,
    ({ name, price }) =>
      `<title>${name} now ${money(price)} (was ${money(price * random.pick([1.2, 1.7, 6]))})</title>`,
    ({ name, price }) => `<title>${money(price)} ${name}</title>`,
    ({ name, price, blurb }) =>
      `<title>${name}</title><description>${random.chance(0.5) ? blurb : ''} Yours for ${money(price)}</description>`,
    ({ name, price }) =>
      `<g:title>${name}</g:title><g:price>${(price * 1.2).toFixed(2)} USD</g:price><g:sale_price>${price.toFixed(2)} USD</g:sale_price><g:shipping><g:price>5.00 USD</g:price></g:shipping>`,
    ({ name, price }) => `<name>${name}</name><price>${price.toFixed(2)}</price>`,
  ]);
  const items = goods.map(
    (good) => `<item>${item(good)}<link>https://shop.example/${good.slug}</link></item>`,
  );
  return `<?xml version="1.0"?><rss><channel><title>Offers</title>${items.join('')}</channel></rss>`;
}

export function makeCsv(random: Random, money: Money, goods: Good[]): string {
  const { price, others } = makePriceColumns(random);
  const written =
    /price|preis|prix|cost/i.test(price) && random.chance(0.7)
      ? (amount: number): string => amount.toFixed(2)
      : money;
  const [hasCode, hasCount, isReversed] = [0.5, 0.4, 0.5].map((odds) => random.chance(odds));
  const line = (code: string, name: string, count: string, amounts: string[]): string =>
    [
      ...(hasCode ? [code] : []),
      name,
      ...(hasCount ? [count] : []),
      ...(isReversed ? amounts.reverse() : amounts),
    ].join(';');
  const head = line('SKU', random.pick(['Name', 'Item', 'Description', 'Bezeichnung']), 'Qty', [
    price,
    ...others.map(([header]) => header),
  ]);
  const rows = goods.map((good, at) =>
    line(
      `R${300 + at}`,
      good.name,
      String(at % 9),
      [good.price, ...others.map(([, value]) => value(good.price))].map(written),
    ),
  );
  return [...(written === money && others.length === 0 && random.chance(0.5) ? [] : [head]), ...rows].join(
    '\n',
  );
}
