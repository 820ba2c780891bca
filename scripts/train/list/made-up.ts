import type { LabelledPage } from '../corpus.ts';
import { MADE_UP } from '../folds.ts';
import { Random } from '../random.ts';
import type { ListAnswer } from './answers.ts';
import { makeGoods, makeMoney } from './goods.ts';
import { makeCsv, makeFeed, makeJson } from './made-up-data.ts';
import { makeList, makeSellers, makeSurroundings } from './made-up-markup.ts';

const SHOPS = ['Direct', 'Outlet', 'Stores', 'Online', '& Sons', 'Trading', 'Depot'];
const PAGES = 1200;
const FORMS = [
  ...Array.from({ length: 12 }, () => 'markup'),
  'json',
  'json',
  'state',
  'feed',
  'csv',
  'sellers',
  'no list',
];

/** Lists in the forms that the corpus lacks, and pages that have none. */
export function* makeListPages(): Generator<LabelledPage<ListAnswer>> {
  for (let number = 0; number < PAGES; number++) {
    const random = new Random(`list ${number}`);
    const form = random.pick(FORMS);
    const goods = makeGoods(
      random,
      form === 'no list' ? 0 : random.pick([1, 2, 3, 4, 6, 6, 6, 8, 8, 10, 12, 16, 20]),
    );
    const money = makeMoney(random);
    if (form === 'sellers')
      for (const [at, good] of goods.entries()) good.name = `${good.brand} ${SHOPS[at % SHOPS.length]}`;
    const bodies: Record<string, () => [text: string, contentType: string]> = {
      markup: () => [makeSurroundings(random, money, makeList(random, money, goods)), 'text/html'],
      json: () => [makeJson(random, money, goods), 'application/json'],
      state: () => [
        makeSurroundings(
          random,
          money,
          '<div id="root"></div>',
          `<script type="application/${random.pick(['json', 'ld+json'])}">${makeJson(random, money, goods)}</script>`,
        ),
        'text/html',
      ],
      sellers: () => [makeSellers(random, money, goods), 'text/html'],
      feed: () => [makeFeed(random, money, goods), 'application/xml'],
      csv: () => [makeCsv(random, money, goods), 'text/csv'],
      'no list': () => [
        makeSurroundings(random, money, '<p>We are a family firm, and have traded since 1962.</p>'),
        'text/html',
      ],
    };
    const [text, contentType] = bodies[form]!();
    const items = goods
      .filter(({ price }) => price > 0)
      .map(({ name, price }) => ({ name, amount: price.toFixed(2) }));
    const page = { body: Buffer.from(text), url: 'https://shop.example/range', contentType };
    yield { page, site: `${MADE_UP}${number}`, answer: { id: `${form} ${number}`, file: '', items } };
  }
}
