import type { Kind, Page } from '../../../src/index.ts';
import { MADE_UP } from '../folds.ts';
import { makeGoods, makeMoney } from '../list/goods.ts';
import { makeCards } from '../list/made-up-markup.ts';
import { makeListPages } from '../list/made-up.ts';
import { Random } from '../random.ts';

/** A page, and its kind if it has anything to track. */
export interface KindPage {
  page: Page;
  site: string;
  kind: Kind | undefined;
}

type Made = [kind: Kind | undefined, text: string];

const PAGES = 600;
const LISTS = 250;
const PLACES =
  'Aldham Brayford Colden Dunmere Eskwith Farrow Glaston Hexley Irvale Jesmond Kelby Lorton'.split(' ');
const MEASURES = ['Level', 'Rain (mm)', 'Wind', 'Population', 'Points', 'Depth', 'Temperature', 'Votes'];
const SKIES = ['Sunny', 'Cloudy', 'Light rain', 'Overcast', 'Fog'];
const SHOWS = [
  'Morning News',
  'The Long Pier',
  'Garden Hour',
  'Quiz Night',
  'Film Club',
  'Weather',
  'Late Debate',
  'Wild Coast',
];
const SENTENCE =
  'The council met again last week, and its members spoke at length about the future of the town library. ';

function times(count: number, render: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => render(at)).join('');
}

function makeProse(random: Random, least: number, most: number): string {
  return times(random.integer(least, most), () => `<p>${SENTENCE.repeat(random.integer(2, 12))}</p>`);
}

function makeRows(random: Random): Record<string, string | number>[] {
  const measures = MEASURES.filter((_, at) => at === 0 || random.chance(0.25));
  const [decimals, isDated] = [random.pick([0, 1, 2, 2]), random.chance(0.4)];
  const [day, hasSky] = [random.pick(['', '2026-03-02T', '2026-03-02 ']), random.chance(0.6)];
  return PLACES.slice(0, random.integer(2, PLACES.length)).map((place, at) => ({
    ...(isDated ? { time: `${day}${10 + at}:00`, ...(hasSky && { sky: random.pick(SKIES) }) } : { place }),
    ...Object.fromEntries(
      measures.map((measure) => [measure, Number((random.next() * 90).toFixed(decimals))]),
    ),
  }));
}

function makeTable(random: Random): Made {
  const rows = makeRows(random);
  const lines = [Object.keys(rows[0]!), ...rows.map((row) => Object.values(row))];
  const markup = lines
    .map((cells, at) => `<tr>${cells.map((cell) => `<${at === 0 ? 'th' : 'td'}>${cell}`).join('')}`)
    .join('');
  const html = `<h1>Readings</h1>${makeProse(random, 0, rows.length > 8 ? 3 : 0)}<table>${markup}</table>`;
  return [
    'table',
    random.pick([html, html, JSON.stringify(rows), lines.map((cells) => cells.join(',')).join('\n')]),
  ];
}

function makeProduct(random: Random): Made {
  const [good, ...others] = makeGoods(random, random.chance(0.3) ? 1 : random.integer(3, 24));
  const money = makeMoney(random);
  const price = random.pick([
    `<p>${money(good!.price)}</p>`,
    `<div class="price">${money(good!.price)}</div>`,
    `<p>Boxed <b>${money(good!.price)}</b></p><p>Bare <b>${money(good!.price * 0.8)}</b></p>`,
    `<p>Yours for <b>${money(good!.price)}</b> with its case, and <b>${money(good!.price * 0.8)}</b> alone.</p>`,
  ]);
  const button = random.chance(0.6) ? '<button>Add to cart</button>' : '';
  const shelf =
    others.length > 1
      ? `<div>${random.chance(0.5) ? '<h2>More</h2>' : ''}${makeCards(random, money)(others)}</div>`
      : '';
  const html = `<title>${good!.name}</title><h1>${good!.name}</h1>${price}${button}${makeProse(random, 0, 1)}${shelf}`;
  const stated = random.pick([good!.price, Math.floor(good!.price) * 100 + 99]);
  const data = JSON.stringify({ name: good!.name, price: stated, currency: random.pick(['USD', undefined]) });
  return ['price', random.chance(0.2) ? data : html];
}

function makeArticle(random: Random): Made {
  const money = makeMoney(random);
  const figures = `<table><tr><th>Name<th>${random.pick(['Price', 'Fee'])}${times(random.integer(3, 10), (at) => `<tr><td>${PLACES[at]} pass<td>${money(random.integer(9, 400))}`)}</table>`;
  const beside = random.pick([
    '',
    `<p>It cost ${money(1200)} to mend.</p>`,
    figures,
    `<div>${makeCards(random, money)(makeGoods(random, random.integer(2, 4)))}</div>`,
  ]);
  return [undefined, `<h1>Library saved</h1>${makeProse(random, 3, 9)}${beside}`];
}

/** A department with a long text for search engines. */
function makeShelf(random: Random): Made {
  const cards = makeCards(random, makeMoney(random))(makeGoods(random, random.integer(9, 20)));
  return ['list', `<h1>Our range</h1>${cards}${makeProse(random, 3, 9)}`];
}

function makeGuide(random: Random): Made {
  const shows = SHOWS.slice(0, random.integer(2, SHOWS.length)).map((title, at) => ({
    start: `2026-03-02T${12 + at}:00:00Z`,
    title,
  }));
  const html = `<h1>Channel Four</h1><ul>${shows.map(({ start, title }) => `<li>${start.slice(11, 16)} <b>${title}</b>`).join('')}</ul>`;
  return ['guide', shows.length < 4 || random.chance(0.4) ? JSON.stringify(shows) : html];
}

function makeValue(random: Random): Made {
  return ['value', JSON.stringify({ [random.pick(MEASURES)]: random.integer(1, 900) / 10 })];
}

/** Small pages of every kind, and of none. The corpus has hardly any tables, and no articles. */
export function* makeKindPages(): Generator<KindPage> {
  for (let number = 0; number < PAGES; number++) {
    const random = new Random(`kind ${number}`);
    const [kind, text] = random.pick([
      makeTable,
      makeTable,
      makeTable,
      makeProduct,
      makeProduct,
      makeProduct,
      makeProduct,
      makeProduct,
      makeProduct,
      makeArticle,
      makeArticle,
      makeArticle,
      makeShelf,
      makeShelf,
      makeGuide,
      makeGuide,
      makeValue,
    ])(random);
    const page = {
      body: Buffer.from(text),
      url: `https://site.example/${kind === 'price' && random.chance(0.08) ? 'catalog' : 'here'}`,
      date: '2026-03-02',
      timezone: 'UTC',
    };
    yield { page, site: `${MADE_UP}kind ${number}`, kind };
  }
  for (const { page, site, answer } of makeListPages().take(LISTS)) {
    // A list of one is told from a product only by the user.
    if (answer.items.length > 1) yield { page, site, kind: 'list' };
  }
}
