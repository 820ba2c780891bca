// Made-up product pages, for the forms that few real pages have.
import type { Availability, Page } from '../../../src/index.ts';
import { MADE_UP } from '../folds.ts';
import { Random } from '../random.ts';
import { Shop } from './shop.ts';
import { ADDITIONS, BRANDS, UNKNOWN_LABELS } from './wording.ts';

export interface ProductAnswer {
  name?: string;
  amount: string | null;
  also?: string[];
  currency?: string | null;
  availability?: Availability | null;
  /** The amount is the one to choose, but is counted in hundredths, which nothing in the page tells. */
  isInCents?: boolean;
}

export interface ProductPage {
  page: Page;
  site: string;
  answer: ProductAnswer;
}

/** Puts another amount beside the price. `own` is the price's line. It may give the data that would mislead. */
type Trap = (shop: Shop, price: number, own: string) => string | { box: string; stated: number[] };

function eitherOrder({ random }: Shop, one: string, other: string): string {
  return random.chance(0.5) ? one + other : other + one;
}

function labelled(
  concept:
    | 'saving'
    | 'instalment'
    | 'measure'
    | 'shipping'
    | 'conditional'
    | 'extra'
    | 'secondHand'
    | 'former'
    | 'banner',
  least: number,
  most: number,
): Trap {
  return (shop, price, own) =>
    eitherOrder(shop, shop.line(shop.words[concept], shop.part(price, least, most)), own);
}

const reduced: Trap = (shop, price, own) => {
  const { random } = shop;
  const was = shop.part(price, 1.1, 1.8);
  const former = random.pick([
    `<del>${shop.money(was)}</del> `,
    shop.line('¤', was, ' style="text-decoration:line-through"'),
    shop.line('¤', was, ` class="${random.pick(['old-price', 'price-was', 'compare-at'])}"`),
    `${shop.inline(shop.money(was))} `,
  ]);
  const line =
    former.startsWith('<del') && random.chance(0.3)
      ? shop.line(`${random.pick(UNKNOWN_LABELS)} ¤`, price)
      : own;
  const box =
    former.endsWith(' ') && !former.startsWith('<del')
      ? former + shop.inline(shop.money(price))
      : eitherOrder(shop, former, line);
  return random.chance(0.25) ? { box, stated: [was] } : box;
};

const taxed: Trap = (shop, price, own) => {
  const { random, words } = shop;
  const net = Number((price / random.pick([1.19, 1.2, 1.21, 1.23])).toFixed(2));
  const gross = shop.line(words.withTax, price);
  const box = random.pick([
    eitherOrder(shop, shop.line(words.beforeTax, net), random.pick([gross, own])),
    shop.line('¤', net) + gross,
    `${shop.line(words.beforeTax, net)}<div hidden>${gross}</div>`,
    own,
  ]);
  return box === own || random.chance(0.4) ? { box, stated: [net] } : box;
};

const columns: Trap = (shop, price) => {
  const { random, words } = shop;
  const header = (phrases: string[]): string =>
    phrases.find((phrase) => phrase.endsWith(' ¤'))!.replace('¤', '');
  const cells: [string, number][] = random.chance(0.5)
    ? [
        [header(words.former), price * 1.3],
        [header(words.saving), price * 0.3],
        [header(words.current), price],
      ]
    : [
        ['1-4', price],
        ['5-49', price * 0.9],
        ['50+', price * 0.8],
      ];
  if (random.chance(0.5)) cells.reverse();
  if (random.chance(0.4))
    return `<table>${cells.map(([label, value]) => `<tr><td>${label}<td>${shop.money(value)}`).join('')}</table>`;
  return `<table><tr>${cells.map(([label]) => `<th>${label}`).join('')}<tr>${cells.map(([, value]) => `<td>${shop.money(value)}`).join('')}</table>`;
};

const choices: Trap = (shop, price, own) => {
  const { random } = shop;
  const other = shop.part(price, 0.5, 1.6);
  const radio = (size: string, value: number, state: string): string =>
    `<label><input type="radio"${state}> ${size} ${shop.inline(shop.money(value))}</label>`;
  return random.pick<ReturnType<Trap>>([
    eitherOrder(shop, radio('Medium', price, ' checked'), radio('Compact', other, '')),
    eitherOrder(
      shop,
      `<label><input type="checkbox"> ${random.pick(ADDITIONS)} <b class="price">${shop.money(price / 5)}</b></label>`,
      own,
    ),
    { box: `<div hidden>${shop.line('¤', other)}</div>${own}`, stated: random.pick([[other, price], []]) },
    `<div class="price" hidden>${shop.money(other)}</div>${own}`,
    { box: own, stated: [other, price] },
    shop.block(`${shop.money(price)} - ${shop.money(price * 1.4)}`),
  ]);
};

/** The product's own block may look like another product's card. */
const underSeller: Trap = (shop, _price, own) =>
  `<div><a href="/seller"><img src="/seller.jpg"></a><a href="/seller">${shop.random.pick(BRANDS)}</a>${own}</div>`;

const TRAPS: Trap[] = [
  (_shop, _price, own) => own,
  (_shop, _price, own) => own,
  reduced,
  reduced,
  taxed,
  taxed,
  columns,
  choices,
  choices,
  (shop, price) =>
    `<select><option>Short - ${shop.money(price)}<option>Long - ${shop.money(price * 1.3)}</select>`,
  labelled('former', 1.1, 1.7),
  labelled('saving', 0.1, 0.6),
  labelled('instalment', 0.05, 0.34),
  labelled('measure', 0.1, 3),
  labelled('shipping', 0.03, 0.3),
  labelled('conditional', 0.7, 0.95),
  labelled('conditional', 0.7, 0.95),
  labelled('extra', 0.03, 0.3),
  labelled('secondHand', 0.4, 0.9),
  labelled('banner', 0.3, 2),
  (shop, price, own) => {
    const converted = shop.part(price, 0.8, 1.3);
    return {
      box: `${own}<p>${shop.random.pick(['approx.', 'Approximately', 'ca.'])} CHF ${converted.toFixed(2)}</p>`,
      stated: shop.random.pick([[converted], []]),
    };
  },
  (shop, price) =>
    eitherOrder(
      shop,
      shop.line(shop.words.conditional, shop.part(price, 0.7, 0.95)),
      shop.line(shop.words.former, price),
    ),
  (shop, price) =>
    shop.block(`${shop.inline(shop.money(shop.part(price, 1.1, 1.7)))} ${shop.inline(shop.money(price))}`),
  (shop, price, own) =>
    `<del>${shop.money(price / 0.75)}</del>${shop.line(`${shop.random.pick(UNKNOWN_LABELS)} ¤`, shop.part(price, 0.8, 0.95))}${own}<i>-25%</i>`,
  (shop, price, own) =>
    eitherOrder(shop, shop.line(`${shop.random.pick(ADDITIONS)} ¤`, shop.part(price, 0.03, 0.3)), own),
  (shop, price, own) =>
    eitherOrder(shop, shop.line(`${shop.random.pick(UNKNOWN_LABELS)} ¤`, shop.part(price, 1.1, 1.5)), own),
  (shop, price, own) => shop.cards(shop.random.pick([2, 3, 30]), price) + own,
  (shop, price, own) => shop.cards(1, price) + own,
  underSeller,
  underSeller,
  // Any of several sizes may be the one that is meant.
  (shop, price) => {
    const own = shop.random.integer(0, 2);
    const rows = Array.from(
      { length: shop.random.integer(3, 7) },
      (_, at) => `<li>Size ${at + 1} <b>${shop.money(price * 1.1 ** (at - own))}</b>`,
    );
    return `<ul>${rows.join('')}</ul>`;
  },
  (shop, price, own) => ({ box: own, stated: [shop.part(price, 0.8, 1.35) + 0.03] }),
  (shop, price) =>
    `${shop.line(`${shop.random.pick(UNKNOWN_LABELS)} ¤`, price)}${shop.block(`${shop.money(price / 0.8)} <i>-20%</i>`)}`,
  (shop, price) => shop.line(shop.words.beforeTax, price),
  (shop, price) =>
    shop.line('¤', price, ' class="regular-price"') +
    shop.line(`${shop.random.pick(ADDITIONS)} ¤`, price / 8),
];

/** The words and the button under the price, and what the data says of the stock. */
function makeStock(shop: Shop, isSoldOut: boolean): { markup: string; stated?: string } {
  const { random, words } = shop;
  const [buy, soldOut] = [random.pick(words.buy), random.pick(words.soldOut)];
  const button = `<button>${buy}</button>`;
  if (isSoldOut) {
    const stated = random.pick([undefined, 'InStock', 'OutOfStock']);
    const said = [
      shop.block(soldOut),
      shop.block(soldOut),
      `<button>${soldOut}</button>`,
      `<button disabled>${soldOut}</button>`,
      `${shop.block(soldOut)}<button disabled>${buy}</button>`,
    ];
    const besideButton = [
      `<p>Availability: <b>${soldOut}</b></p>${button}`,
      `<button disabled>${soldOut}</button>${button}`,
    ];
    const markup = random.pick([
      ...said,
      ...(stated === 'InStock' ? [] : besideButton),
      ...(stated === 'OutOfStock' ? ['', '', shop.block(words.inStock[0]!)] : []),
    ]);
    return { markup, stated };
  }
  const partial = random.pick([
    `<ul><li>38<li><b>40</b> ${soldOut}<li>42</ul>`,
    `<div><b>Collect in store</b><p>${soldOut}</p></div>`,
    `<label>Blue: ${soldOut}</label>`,
  ]);
  if (random.chance(0.08))
    return { markup: shop.block(words.inStock.find((each) => /^\d/.test(each))!), stated: 'OutOfStock' };
  if (random.chance(0.06)) return { markup: shop.block(soldOut) + button, stated: 'InStock' };
  const markup = random.pick([
    button,
    button,
    button,
    shop.block(random.pick(words.inStock)) + button,
    partial + button,
    partial,
    '',
  ]);
  return { markup, stated: random.pick([undefined, undefined, 'InStock']) };
}

function makePricedPage(shop: Shop, name: string, price: number): { html: string; isSoldOut: boolean } {
  const { random, words } = shop;
  const isSoldOut = random.chance(0.2);
  const stock = makeStock(shop, isSoldOut);
  const note = random.chance(0.25) ? random.pick(words.notes) : '';
  const line = shop.line(random.pick(['¤', '¤', '¤', words.price, words.current]), price);
  const own = note ? eitherOrder(shop, shop.block(note), line) : line;
  const trapped = random.pick(TRAPS)(
    shop,
    price,
    random.chance(0.12)
      ? shop.block(
          eitherOrder(shop, shop.inline(` ${random.pick(words.notes)} `), shop.inline(shop.money(price))),
        )
      : own,
  );
  const { box, stated } =
    typeof trapped === 'string'
      ? { box: trapped, stated: stock.stated || random.chance(0.15) ? [price] : [] }
      : trapped;
  const data =
    stated.length > 0 || stock.stated
      ? shop.data(name, stated.length > 0 ? stated : [price], stock.stated)
      : '';
  const isBefore = random.chance(0.08);
  const distance = shop.filler(0, random.pick([0, 0, 3, 3, 50]));
  const column = `<div>${box}${stock.markup}${distance}</div>`;
  // The name may stand twice, as over the pictures and in the box for buying.
  const gallery = random.chance(0.1)
    ? `<div><h1>${name}</h1>${shop.filler(10, 40)}${random.pick(['', shop.line(words.extra, price / 5)])}</div>`
    : '';
  return {
    html: isBefore
      ? shop.page(name, data, price, column)
      : shop.page(name, data + distance + box + stock.markup, price, gallery),
    isSoldOut,
  };
}

/** A page whose price is only in its data, or is one of two that nothing tells apart. */
function makeRarePage(shop: Shop, name: string, price: number, isDataOnly: boolean): string {
  const { random, words } = shop;
  const button = `<button>${random.pick(words.buy)}</button>`;
  const was = shop.part(price, 1.1, 1.5);
  const prices = random.pick([
    { price },
    { price: { was, current: price } },
    { listPrice: was, salePrice: price },
    { price, compareAtPrice: was },
    { oldPrice: { amount: was }, price: { amount: price } },
  ]);
  const state = JSON.stringify({
    similar: [{ name: shop.name(), price: price / 3 }],
    item: { name, ...prices },
  });
  if (random.chance(0.15)) {
    const variants = Array.from({ length: random.integer(0, 12) }, (_, size) => ({
      size,
      price: price + size,
    }));
    return JSON.stringify(
      random.pick([{ name, ...prices }, { data: { title: name, ...prices } }, { name, price, variants }]),
    );
  }
  if (!isDataOnly && random.chance(0.5)) {
    // Mostly the lower amount is for members of something, but now and then it is a sale.
    const [low, high] = random.chance(0.4) ? [price, was] : [shop.part(price, 0.7, 0.95), price];
    const label = random.chance(0.2) ? '' : random.pick(UNKNOWN_LABELS);
    const other = label && random.chance(0.25) ? random.pick(UNKNOWN_LABELS) : '';
    const box = eitherOrder(shop, shop.line(`${label} ¤`, low), shop.line(`${other} ¤`, high));
    return shop.page(
      name,
      (random.chance(0.4) ? shop.data(name, [price]) : '') + box + random.pick([button, '']),
      price,
    );
  }
  const data = random.pick([
    `<script>window.app = ${state};</script>`,
    shop.data(name, [price]),
    shop.data(name, [price, was]),
    shop.data(name, [price]) + shop.line(`${random.pick(ADDITIONS)} ¤`, price / 6),
    `<script type="application/json">${state}</script>`,
    `<span data-price="${price}"></span>`,
  ]);
  return shop.page(name, data + button, price);
}

function makePricelessPage(shop: Shop, name: string, around: number): { html: string; isSoldOut?: boolean } {
  const { random, words } = shop;
  const amount = shop.money(around);
  if (random.chance(0.2)) {
    const sentence = `<p>Last spring the council paid ${amount} for each of them, and nobody has yet said why it did so.</p>`;
    const advert = `<aside>${shop.line(words.price, around)}</aside>${shop.filler(1, 4)}`;
    const article = '<meta property="og:type" content="article">';
    return {
      html: random.pick([
        `<title>${name}</title><h1>${name}</h1>${sentence}`,
        `<title>Diary</title>${sentence}`,
        `${article}<h1>${name}</h1>${advert}`,
      ]),
    };
  }
  if (random.chance(0.06)) {
    return {
      html: JSON.stringify({
        items: Array.from({ length: random.integer(2, 6) }, () => ({
          title: shop.name(),
          price: shop.part(around, 0.5, 2),
        })),
      }),
    };
  }
  if (random.chance(0.15)) {
    const rows = Array.from(
      { length: random.integer(5, 9) },
      () => `<li>${shop.name()} <b>${shop.money(shop.part(around, 0.5, 2))}</b>`,
    );
    return {
      html: shop.page(
        name.split(' ')[1]!,
        random.pick([shop.cards(random.integer(2, 12), around), `<ul>${rows.join('')}</ul>`]),
        around,
      ),
    };
  }
  const isSoldOut = random.chance(0.6);
  const notice = shop.block(random.pick(isSoldOut ? words.soldOut : [...words.withheld, '', '']));
  const stray = random.pick([
    '',
    '',
    shop.cards(1, around),
    `<a href="/goods/other">Other thing ${amount}</a>${shop.data('Other thing', [around], 'InStock')}`,
    shop.line(words.banner, 50),
    shop.block(`<a href="/goods/next">${shop.name()}</a> <b class="price">${amount}</b>`),
    `<select><option>No thanks<option>${random.pick(words.extra).replace('¤', shop.money(around / 9))}</select>`,
  ]);
  const charge = random.chance(0.35)
    ? shop.line(random.pick([words.shipping, words.shipping, words.extra]), shop.part(around, 0.03, 0.2))
    : '';
  const button = isSoldOut || random.chance(0.3) ? '' : `<button>${random.pick(words.buy)}</button>`;
  return { html: shop.page(name, eitherOrder(shop, notice, charge) + stray + button, around), isSoldOut };
}

export function* makeUpPages(count: number): Generator<ProductPage> {
  for (let number = 0; number < count; number++) {
    const random = new Random(`product ${number}`);
    const shop = new Shop(random);
    const name = shop.name();
    const kind = random.next();
    const isInCents = kind >= 0.15 && kind < 0.17;
    const usual = shop.part(random.pick([1, 20, 20, 80, 80, 400, 400]), 0.5, 1.5);
    const price = isInCents ? 100 * Math.ceil(usual) + random.pick([0, 50, 95, 99]) : usual;
    const answer: ProductAnswer = { name, amount: kind < 0.15 ? null : price.toFixed(2), isInCents };
    let made: { html: string; isSoldOut?: boolean };
    if (kind < 0.15) made = makePricelessPage(shop, name, price);
    else
      made =
        kind < 0.32
          ? { html: makeRarePage(shop, name, price, isInCents) }
          : makePricedPage(shop, name, price);
    if (made.isSoldOut !== undefined) answer.availability = made.isSoldOut ? 'out_of_stock' : 'in_stock';

    // Four countries write "kr", and this page does not say which it is in.
    const isCrowns =
      shop.words.currency === 'EUR' && !made.html.includes('priceCurrency') && random.chance(0.15);
    if (isCrowns) answer.currency = random.pick(['SEK', 'NOK', 'DKK']);
    const body = new TextEncoder().encode(isCrowns ? made.html.replaceAll('€', 'kr') : made.html);
    yield { page: { body, url: 'https://madeup.example/goods/own' }, site: `${MADE_UP}${number}`, answer };
  }
}
