import { html } from 'hono/html';
import { type Markup, page, type Site } from './layout.ts';
import { seeded } from './random.ts';

export const PRICE_LIST: Site = { slug: 'diskdepot', name: 'Disk Depot', colour: '#334155' };

const ITEMS: readonly (readonly [name: string, dollars: number])[] = [
  ['Marlin Blue 2TB Desktop Hard Drive', 62],
  ['Marlin Blue 4TB Desktop Hard Drive', 88],
  ['Marlin Blue 8TB Desktop Hard Drive', 139],
  ['Marlin Pro 12TB Server Hard Drive', 219],
  ['Marlin Pro 18TB Server Hard Drive', 309],
  ['Marlin Pro 22TB Server Hard Drive', 399],
  ['Pipit S1 500GB SATA SSD', 41],
  ['Pipit S1 1TB SATA SSD', 68],
  ['Pipit S1 2TB SATA SSD', 124],
  ['Pipit S1 4TB SATA SSD', 239],
  ['Rover Go 1TB Portable SSD', 92],
  ['Rover Go 2TB Portable SSD', 154],
  ['Rover Trail 5TB Portable Hard Drive', 119],
  ['Wren 128GB microSD Card', 14],
  ['Wren 256GB microSD Card', 24],
  ['Wren 512GB microSD Card', 43],
  ['Wren Key 64GB USB Flash Drive', 9],
  ['Wren Key 256GB USB Flash Drive', 22],
];

const ITEMS_PER_PAGE = 10;
const REPRICES_EVERY_DAYS = 11;
const RESTOCKS_EVERY_DAYS = 16;
const SHARE_MISSING = 0.15;
const WOBBLE = 0.04;
/** Each item drifts, up or down, by at most half this share over the days before the origin. */
const DRIFT = 0.4;
const DRIFT_DAYS = 120;

/** Which of an item's own periods the day falls in. */
function periodOf(day: number, name: string, length: number): number {
  return Math.floor(day / length + seeded(name, length));
}

function row(name: string, dollars: number, day: number): Markup {
  const period = periodOf(day, name, REPRICES_EVERY_DAYS);
  const wobble = (seeded(name, 'price', period) - 0.5) * WOBBLE;
  const age = Math.min(Math.max((-period * REPRICES_EVERY_DAYS) / DRIFT_DAYS, 0), 1);
  const drift = (seeded(name, 'drift') - 0.5) * DRIFT * age;
  return html`<tr>
    <td>${name}</td>
    <td>${name.includes('Pro') ? '5 years' : '2 years'}</td>
    <td>$${(dollars * (1 + wobble + drift)).toFixed(1)}9</td>
  </tr>`;
}

/** Undefined past the last page. */
export function priceListPage(pageNumber: number, day: number): Markup | undefined {
  const listed = ITEMS.filter(
    ([name]) => seeded(name, 'listed', periodOf(day, name, RESTOCKS_EVERY_DAYS)) >= SHARE_MISSING,
  );
  const shown = listed.slice((pageNumber - 1) * ITEMS_PER_PAGE, pageNumber * ITEMS_PER_PAGE);
  if (shown.length === 0) return undefined;

  const hasNext = listed.length > pageNumber * ITEMS_PER_PAGE;
  return page(PRICE_LIST, {
    title: 'Storage price list',
    body: html`<h1>Storage price list</h1>
      <table>
        <thead>
          <tr>
            <th>Product</th>
            <th>Warranty</th>
            <th>Price</th>
          </tr>
        </thead>
        <tbody>
          ${shown.map(([name, dollars]) => row(name, dollars, day))}
        </tbody>
      </table>
      <nav aria-label="Pages">
        ${pageNumber > 1 && html`<a rel="prev" href="?page=${pageNumber - 1}">Previous</a>`}
        <span>Page ${pageNumber}</span>
        ${hasNext && html`<a rel="next" href="?page=${pageNumber + 1}">Next</a>`}
      </nav>`,
  });
}
