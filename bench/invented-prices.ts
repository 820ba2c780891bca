import { Database } from '../src/store/database.ts';
import { databaseFile, Store } from '../src/store/store.ts';
import { refreshProducts } from '../src/tracker/products/refresh.ts';
import { openTracker } from '../src/tracker/runtime/tracker.ts';

const MAKERS = ['Corvid', 'Heron', 'Ibis', 'Jackdaw', 'Kestrel', 'Linnet', 'Merlin', 'Nightjar'];
const GOODS = [
  'NAS Drive 8TB',
  'Portable SSD 2TB',
  'Memory Kit 32GB',
  'Graphics Card',
  'Monitor',
  'Router',
  'Dock',
];
const PRODUCTS_PER_COMMIT = 500;

export function inventedName(index: number): string {
  return `${MAKERS[index % MAKERS.length]} ${index} ${GOODS[index % GOODS.length]}`;
}

/** A product page whose address ends in its number. Its price differs at every request. */
export function inventedPage({ url }: Request): Response {
  const name = inventedName(Number(url.split('/').at(-1)));
  const price = (150 + Math.random() * 20).toFixed(2);
  const html = `<!doctype html><html lang="en-GB"><title>${name}</title>
    <meta property="og:image" content="${url}.png"><main><h1>${name}</h1>
    <p class="price">£${price}</p><button>Add to basket</button></main>`;
  return new Response(html, { headers: { 'content-type': 'text/html' } });
}

/** Tracks each address for real, and then gives each offer a past: `points` changes, `hoursApart` apart. */
export async function inventHistory(
  dataFolder: string,
  { addresses, points, hoursApart }: { addresses: string[]; points: number; hoursApart: number },
): Promise<void> {
  const tracker = openTracker(dataFolder);
  const [first] = await tracker.sources.addAll(addresses.map((url) => ({ url, kind: 'price' })));
  await tracker.close();

  const database = new Database(databaseFile(dataFolder));
  database.run(
    `WITH RECURSIVE steps (step) AS (SELECT @points - 1 UNION ALL SELECT step - 1 FROM steps WHERE step > 1)
     INSERT INTO prices (offer_id, at, listed, amount, currency, availability)
     SELECT o.id, created_at - step * @hoursApart * 3600000, 1,
       printf('%.2f', 160 + 15 * sin(step / 40.0 + o.id) + (step * 7919 + o.id) % 300 / 100.0), 'GBP', 'in_stock'
     FROM offers o JOIN sources s ON s.id = source_id CROSS JOIN steps WHERE s.id >= @firstId`,
    { points, hoursApart, firstId: first!.id },
  );
  database.connection.close();

  const store = new Store(dataFolder);
  const ids = store.products.allIds();
  while (ids.length > 0) {
    store.transaction(() => refreshProducts({ store, now: Date.now }, ids.splice(0, PRODUCTS_PER_COMMIT)));
  }
  store.close();
}
