// The market's second-hand adverts, which come and go.
import { html } from 'hono/html';
import { type Markup, page } from './layout.ts';
import { MARKET } from './market.ts';
import { photoPath, type Shape } from './photos.ts';
import { pick, seeded } from './random.ts';
import { matchesQuery, searchPage } from './search.ts';

type Ware = readonly [title: string, shape: Shape, dollars: number];

interface Advert {
  id: number;
  title: string;
  shape: Shape;
  price: string;
  town: string;
  /** The days on which it is put up and taken down. */
  from: number;
  to: number;
}

const WARES: readonly [Ware, ...Ware[]] = [
  ['Halcyon HX780 graphics card, boxed', 'graphics', 430],
  ['Halcyon HX780, one year old', 'graphics', 405],
  ['Halcyon HX780 OC with receipt', 'graphics', 445],
  ['Halcyon HX780 XT, barely used', 'graphics', 560],
  ['Halcyon HX780, faulty, for parts', 'graphics', 110],
  ['Halcyon HX760 graphics card', 'graphics', 280],
  ['Corvid C7 7800 processor', 'processor', 225],
  ['Lumora 27Q monitor, no dead pixels', 'monitor', 180],
];
const TOWNS = ['Eastmere', 'Fallow Bay', 'Kiln Cross', 'Upper Tarn'] as const;
/** Each is the only one of its name, for a search with one result and a search with none yet. */
const RARITIES: readonly Advert[] = [
  {
    id: 101,
    title: 'Voltara G750 power supply',
    shape: 'supply',
    price: '$60.00',
    town: TOWNS[0],
    from: -10,
    to: 5,
  },
  {
    id: 102,
    title: 'Northgate M40 case, black',
    shape: 'case',
    price: '$45.00',
    town: TOWNS[1],
    from: 2,
    to: 9,
  },
];

/** One advert is put up each day, and its number tells the day. */
const ID_AT_ORIGIN = 50_000;
const SHORTEST_DAYS = 4;
const LONGEST_DAYS = 20;
const PRICE_SPREAD = 0.24;

function advertOf(day: number): Advert {
  const [title, shape, dollars] = pick(WARES, 'title', day);
  const asked = dollars * (1 + (seeded('asked', day) - 0.5) * PRICE_SPREAD);
  const days = SHORTEST_DAYS + Math.floor(seeded('stays', day) * (LONGEST_DAYS - SHORTEST_DAYS));
  const price = `$${Math.round(asked / 5) * 5}.00`;
  return {
    id: ID_AT_ORIGIN + day,
    title,
    shape,
    price,
    town: pick(TOWNS, 'town', day),
    from: day,
    to: day + days,
  };
}

/** Newest first. */
function advertsOn(day: number): Advert[] {
  return [...Array.from({ length: LONGEST_DAYS }, (_, age) => advertOf(day - age)), ...RARITIES]
    .filter(({ from, to }) => day >= from && day < to)
    .toSorted((first, second) => second.from - first.from);
}

function photo({ shape, id }: Advert, size: number): Markup {
  return html`<img src="${photoPath(shape, String(id))}" alt="" width="${size}" height="${size}" />`;
}

export function secondHandSearchPage(query: string, day: number): Markup {
  const found = advertsOn(day).filter(({ title }) => matchesQuery(query, title));
  const cards = found.map(
    (advert) =>
      html`<li class="advert">
        ${photo(advert, 96)}
        <h2><a href="/${MARKET.slug}/item/${advert.id}">${advert.title}</a></h2>
        <div class="asking">${advert.price}</div>
        <div class="town">${advert.town}</div>
      </li>`,
  );
  return searchPage(
    MARKET,
    query,
    found.length,
    html`<ul class="cards">
      ${cards}
    </ul>`,
  );
}

/** Undefined when the advert is not up. */
export function secondHandPage(id: number, day: number): Markup | undefined {
  const advert = advertsOn(day).find((each) => each.id === id);
  if (!advert) return undefined;
  return page(MARKET, {
    title: advert.title,
    body: html`<h1>${advert.title}</h1>
      ${photo(advert, 200)}
      <p class="price">${advert.price}</p>
      <p>Used. Collect it in ${advert.town}.</p>`,
  });
}
