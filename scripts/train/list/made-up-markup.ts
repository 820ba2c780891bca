import type { Random } from '../random.ts';
import { type Good, makeGoods } from './goods.ts';
import { makePriceBox, makePriceColumns } from './made-up-prices.ts';

type Money = (amount: number) => string;

function each<Thing>(things: Thing[], render: (thing: Thing, at: number) => string): string {
  return things.map(render).join('\n');
}

function inGroups(goods: Good[], size: number): Good[][] {
  return [...Map.groupBy(goods, (_, at) => Math.floor(at / size)).values()];
}

export function makeCards(random: Random, money: Money): (goods: Good[]) => string {
  const price = makePriceBox(random, money, ['span', 'div', 'p', 'b']);
  const named = (name: string): string => (random.chance(0.6) ? ` class="${name}"` : '');
  const [tag, outer] = random.pick([
    ['li', 'ul'],
    ['div', 'div'],
    ['article', 'section'],
  ]);
  const [titleTag, card, title, grid] = [
    random.pick(['h2', 'h3', 'h4', 'div', 'p', 'b', 'span']),
    named('tile'),
    named('tile-name'),
    named('results'),
  ];
  const [isLinked, hasImage, hasAlt, hasBrand, hasBlurb, hasReviews, hasButton, hasDate] = [
    0.8, 0.6, 0.4, 0.25, 0.25, 0.2, 0.4, 0.15,
  ].map((odds) => random.chance(odds));
  const isPriceFirst = random.chance(0.1);
  const render = ({ name, slug, brand, blurb, price: amount }: Good): string => {
    const link = (inner: string): string => (isLinked ? `<a href="/item/${slug}">${inner}</a>` : inner);
    const parts = [
      hasImage && link(`<img src="/img/${slug}.jpg" alt="${hasAlt ? name : ''}">`),
      hasDate && `<time>${random.integer(1, 28)} March</time>`,
      hasBrand && `<p class="maker">${brand}</p>`,
      isPriceFirst && amount > 0 && `<div>${price(amount)}</div>`,
      `<${titleTag}${title}>${link(name)}</${titleTag}>`,
      hasBlurb && `<p>${blurb}</p>`,
      hasReviews && `<a href="/reviews/${random.integer(1, 9999)}">${random.integer(2, 300)} reviews</a>`,
      !isPriceFirst && amount > 0 && `<div>${price(amount)}</div>`,
      amount === 0 &&
        `<p>${blurb} It cost ${money(random.integer(50, 900))} when it was new.</p><div>Offers</div>`,
      hasButton && '<button>Add to basket</button>',
    ];
    return `<${tag}${card}>${parts.filter(Boolean).join('')}</${tag}>`;
  };
  const advert = `<${tag} class="offer"><a href="/offers">Spend ${money(random.pick([50, 80]))} and we will wrap it all for free</a></${tag}>`;
  const hasAdvert = random.chance(0.15);
  return (goods) =>
    `<${outer}${grid}>${each(goods, (good, at) => (hasAdvert && at === 2 ? advert : '') + render(good))}</${outer}>`;
}

function makeTable(random: Random, money: Money, goods: Good[]): string {
  const { price, others } = makePriceColumns(random);
  const isHeaded = others.length > 0 || random.chance(0.6);
  const written =
    isHeaded && /price|preis|prix/i.test(price) && random.chance(0.3)
      ? (amount: number): string => amount.toFixed(2)
      : money;
  const isLinked = random.chance(0.4);
  type Column = [string, (good: Good, at: number) => string];
  const amounts: Column[] = [
    [price, (good) => written(good.price)],
    ...others.map(([header, value]): Column => [header, (good) => written(value(good.price))]),
  ];
  const extras: Column[] = [
    ['Code', (_, at) => `${random.pick(['AB', 'QX'])}-${100 + at * 7}`],
    ['Qty', () => String(random.integer(1, 40))],
    ['Weight', () => (random.integer(10, 900) / 100).toFixed(2)],
    ['Stock', () => random.pick(['In stock', '12 in stock', 'Low stock'])],
    ['Warranty', () => `${random.integer(1, 3)} years`],
    ['Brand', (good) => good.brand],
  ];
  const name: Column = [
    random.pick(['Item', 'Product', 'Description', 'Name', 'Model', 'Artikel', 'Thing']),
    (good) => (isLinked ? `<a href="/${good.slug}">${good.name}</a>` : good.name),
  ];
  const some = (odds: number): Column[] =>
    extras.filter(([header]) => (isHeaded || header !== 'Weight') && random.chance(odds));
  const columns = [
    ...new Set([
      ...some(0.1),
      name,
      ...some(0.15),
      ...(random.chance(0.5) ? amounts : amounts.reverse()),
      ...some(0.1),
    ]),
  ];
  const cell = random.pick(['th', 'th', 'td']);
  const head = isHeaded
    ? `<tr>${each(columns, ([header]) => `<${/price|preis/i.test(price) ? cell : 'th'}>${header}`)}`
    : '';
  return `<table>${head}${each(goods, (good, at) => `<tr>${each(columns, ([, value]) => `<td>${value(good, at)}`)}`)}</table>`;
}

/** Lists in the forms that real shops seldom use, and that small sites do. */
function makePlainList(random: Random, money: Money, goods: Good[]): string {
  const price = random.chance(0.4) ? makePriceBox(random, money, ['span', 'b']) : money;
  const gap = random.pick([' – ', ' ', ' ...... ', ': ']);
  const isNameFirst = random.chance(0.8);
  const line = (good: Good): string =>
    isNameFirst ? good.name + gap + price(good.price) : `${money(good.price)} ${good.name}`;
  const link = (good: Good): string => `<a href="/${good.slug}.html">${good.name}</a>`;
  const size = random.integer(2, 4);
  const forms = [
    () => `<ul>${each(goods, (good) => `<li>${line(good)}`)}</ul>`,
    () => {
      // One model in several sizes.
      for (const [at, good] of goods.entries()) good.name = goods[at - (at % 4)]!.name;
      return `<table><tr><th>Product<th>Size<th>Price${each(goods, (good, at) => `<tr><td>${good.name}<td>${at + 1} ${size > 2 ? 'litres' : 'GB'}<td>${money(good.price)}`)}</table>`;
    },
    () => `<div>${each(goods, (good) => `<p>${line(good)}</p>`)}</div>`,
    () => `<p>${each(goods, (good) => `${line(good)}<br>`)}</p>`,
    () => `<div>${each(goods, (good) => `${link(good)} <b>${money(good.price)}</b><br>`)}</div>`,
    () => `<div>${each(goods, (good) => `<font size=2>${line(good)}<br>`)}</div>`,
    () => `<div>${each(goods, (good) => `${good.name}<br>${money(good.price)}<br><br>`)}</div>`,
    () => `<pre>${each(goods, (good) => good.name.padEnd(40) + money(good.price))}</pre>`,
    () => `<dl>${each(goods, (good) => `<dt>${good.name}<dd>${price(good.price)}`)}</dl>`,
    () =>
      `<div>${each(goods, (good) => `<h4>${good.name}</h4><p>${good.blurb}</p><p>${price(good.price)}</p>`)}</div>`,
    () =>
      `<div>${each(goods, (good) => `<div>${good.name}</div><div>${random.integer(1, 30)}</div><div>${money(good.price)}</div>`)}</div>`,
    () =>
      `<div>${each(goods, (good) => `<a href="/${good.slug}"><span>${good.name}</span> <span>${money(good.price)}</span></a>`)}</div>`,
    () =>
      `<table>${each(goods, (good) => `<tr><td colspan=2>${link(good)}<tr><td>${good.brand}<td>${money(good.price)}`)}</table>`,
    () =>
      `<table>${size > 2 ? '<tr><th>Product<th>Price<th>Product<th>Price' : ''}${each(inGroups(goods, 2), (row) => `<tr>${each(row, (good) => `<td>${good.name}<td>${money(good.price)}`)}`)}</table>`,
    () =>
      `<table>${each(inGroups(goods, size), (row) => `<tr>${each(row, (good) => `<td><img src="${good.slug}.gif"><br>${link(good)}<br>${price(good.price)}`)}`)}</table>`,
    () =>
      `<table>${each(inGroups(goods, size), (row) => `<tr>${each(row, (good) => `<td>${link(good)}`)}<tr>${each(row, (good) => `<td>${money(good.price)}`)}`)}</table>`,
    () =>
      `<table><tr><th>${each(goods, (good) => `<th>${good.name}`)}<tr><th>Maker${each(goods, (good) => `<td>${good.brand}`)}<tr><th>Price${each(goods, (good) => `<td>${money(good.price)}`)}</table>`,
    () =>
      each(
        goods,
        (good) =>
          `<table><tr><td><img src="${good.slug}.gif"><td><b>${link(good)}</b><tr><td><td>${price(good.price)}</table>`,
      ),
  ];
  return random.pick(forms)();
}

/** A list's markup, in one of many forms. */
export function makeList(random: Random, money: Money, goods: Good[]): string {
  const form =
    goods.length === 1
      ? 'cards'
      : random.pick(['cards', 'cards', 'cards', 'table', 'table', 'plain', 'plain']);
  if (form === 'table') return makeTable(random, money, goods);
  if (form === 'plain') return makePlainList(random, money, goods);
  const cards = makeCards(random, money);
  // An ad may ask for offers, and mention an amount that is no price.
  if (goods.length > 4 && random.chance(0.3)) goods[random.integer(1, 4)]!.price = 0;
  const size = random.pick([2, 2, 3, 4, 5]);
  return random.pick([
    () => cards(goods),
    () =>
      each(
        inGroups(goods, 2),
        (group) => `<div><h3>Aisle ${group[0]!.slug.slice(0, 9)}</h3>${cards(group)}</div>`,
      ),
    () => cards(goods),
    () => each(inGroups(goods, size), cards),
    () =>
      each(
        inGroups(goods, size),
        (group) => `<section><h2>By ${group[0]!.brand}</h2>${cards(group)}</section>`,
      ),
    () => `${cards(goods)}<aside>${cards(makeGoods(random, random.integer(3, 9)))}</aside>`,
    () => `<div hidden>${cards(goods)}</div>`,
    () =>
      `<div>${cards(goods)}</div><div><h3>${random.pick(['You might also like', 'Related items'])}</h3>${cards(makeGoods(random, random.integer(4, 14)))}</div>`,
  ])();
}

/** A page around a list, with the other amounts that pages have. */
export function makeSurroundings(random: Random, money: Money, main: string, head: string = ''): string {
  const others = (): string => makeCards(random, money)(makeGoods(random, random.integer(3, 12)));
  const steps = [10, 25, 50, 100, 200, 500].slice(0, random.integer(2, 6));
  const [menu, filters, banner, picks, carousel, aside, footer] = [0.5, 0.25, 0.3, 0.1, 0.2, 0.15, 0.5].map(
    (odds) => random.chance(odds),
  );
  const parts = [
    banner &&
      `<div class="top">Delivery ${money(4.99)} on every order</div><a href="/basket">Basket ${money(0)}</a>`,
    menu &&
      `<nav><ul>${each(steps, (step) => `<li><a href="/ideas/${step}">Ideas under ${money(step)}</a>`)}</ul></nav>`,
    picks && `<header>${others()}</header>`,
    '<main><h1>Our range</h1>',
    filters &&
      `<ul>${each(steps, (step) => `<li><a href="?to=${step}">${money(step)} to ${money(2 * step)}</a> (${random.integer(1, 40)})`)}</ul>`,
    carousel && `<div class="${random.pick(['slider', 'owl-carousel', 'swiper'])}">${others()}</div>`,
    main,
    '</main>',
    aside && `<aside>${others()}</aside>`,
    footer && `<footer>Orders over ${money(40)} are sent free</footer>`,
  ];
  return `<!doctype html><html lang="en-US"><title>Our range</title>${head}<body>${parts.filter(Boolean).join('\n')}`;
}

/** One product's page, which compares the shops that the goods are named for. */
export function makeSellers(random: Random, money: Money, goods: Good[]): string {
  const offers = goods.map(({ name, price }) => ({ price: price.toFixed(2), seller: { name } }));
  const isInData = random.chance(0.35);
  const product = { '@type': 'Product', name: 'Our range', ...(isInData && { offers }) };
  const row = random.pick<(good: Good) => string>([
    ({ name, price, slug }) =>
      `<li><b class="merchant">${name}</b> <span>${money(price)}</span> <a href="https://${slug}.example/">Visit</a>`,
    ({ name, price }) =>
      `<li><div class="price">${money(price)}</div><div class="seller-name">${name}</div><p>In stock`,
  ]);
  const main = isInData ? '' : `<ol>${each(goods, row)}</ol>`;
  return makeSurroundings(
    random,
    money,
    main,
    `<script type="application/ld+json">${JSON.stringify(product)}</script>`,
  );
}
