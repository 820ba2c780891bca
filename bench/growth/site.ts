// Everything that the `growth` suite fetches or imports. Each input is `size` times its usual length.
import { utils, write } from '@e965/xlsx';
import { DAY } from '../../src/time-units.ts';
import { formatDay } from '../../src/values/day.ts';
import { inventedGuide } from '../invented-guide.ts';
import { inventedName } from '../invented-prices.ts';

export const SHOPS = 5;

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function dateOf(daysAgo: number): string {
  return formatDay(Math.floor(Date.now() / DAY) - daysAgo);
}

function amountOf(seed: number): string {
  return (150 + ((seed * 7919) % 2000) / 100).toFixed(2);
}

function html(title: string, main: string): string {
  return `<!doctype html><html lang="en-GB"><title>${title}</title><main><h1>${title}</h1>${main}</main>`;
}

export class Site {
  /** Each round changes every product's price, and a tenth of each list and table. */
  round = 0;
  url = '';
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  answer = ({ url }: Request): Response => {
    const { pathname, searchParams } = new URL(url);
    const [, kind, first, second] = pathname.split('/');
    const pages: Record<string, (() => string) | undefined> = {
      shop: () => this.product(Number(first), Number(second)),
      list: () => this.list(),
      table: () => this.table(),
      tv: () => this.#listings(Number(first), searchParams.get('date') ?? dateOf(0)),
      rates: () => this.#rates(),
      hook: () => '',
    };
    const page = pages[kind!]?.();
    return new Response(page, {
      status: page === undefined ? 404 : 200,
      headers: { 'content-type': 'text/html' },
    });
  };

  /** The first two shops charge euros. */
  product(shop: number, index: number): string {
    const price = `${shop < 2 ? '€' : '£'}${amountOf(shop + index * SHOPS + this.round * 3)}`;
    const maker = `<meta property="og:site_name" content="Shop ${shop}">`;
    return html(inventedName(index), `${maker}<p class="price">${price}</p><button>Add to basket</button>`);
  }

  list(): string {
    const cards = this.#items().map(
      ([name, price], index) => `<li class="card"><a href="/part/${index}"><h3>${name}</h3></a>
        <p>Tested, with a year's warranty.</p><span>In stock</span> <span class="price">£${price}</span></li>`,
    );
    return html('Parts', `<ul>${cards.join('')}</ul>`);
  }

  table(): string {
    const rows = this.#items().map((cells) => `<tr><td>${cells.join('<td>')}`);
    return html('Stock', `<table><tr><th>Name<th>Price<th>Stock<th>Code${rows.join('')}</table>`);
  }

  files(): Record<string, string | Buffer> {
    return { 'list.html': this.list(), 'table.html': this.table(), 'table.xlsx': this.#workbook() };
  }

  #workbook(): Buffer {
    const rows = this.#items().map(([name, price, ...rest]) => [name, Number(price), ...rest]);
    const sheet = utils.aoa_to_sheet([['Name', 'Price (GBP)', 'Stock', 'Code'], ...rows]);
    return write(utils.book_new(sheet), { type: 'buffer', compression: true, bookSST: true }) as Buffer;
  }

  /** A price a day: for two months, and in the first product's case for a year times `size`. */
  history(products: number): string {
    const lines = times(products * SHOPS, (offer) => {
      const [shop, index] = [offer % SHOPS, Math.floor(offer / SHOPS)];
      const rest = `${shop < 2 ? 'EUR' : 'GBP'},${this.url}shop/${shop}/${index}`;
      const days = index === 0 ? 365 * this.#size : 60;
      return times(days, (day) => `${dateOf(days + 1 - day)},${amountOf(offer + day * 7)},${rest}`);
    });
    return ['Date,Price,Currency,Address', ...lines.flat()].join('\n');
  }

  guide(minutesLate: number): string {
    const from = Math.floor(Date.now() / DAY) * DAY + minutesLate * 60_000;
    return [...inventedGuide(10_000 * this.#size, from)]
      .join('')
      .replaceAll('https://pictures.example/', this.url);
  }

  playlist(): string {
    const entries = times(
      300 * this.#size,
      (index) => `#EXTINF:-1,UK: Channel ${index} HD\n${this.url}live/${index}`,
    );
    return ['#EXTM3U', ...entries].join('\n');
  }

  #items(): string[][] {
    return times(2000 * this.#size, (index) => [
      `Spare ${inventedName(index)}`,
      amountOf(index + (index % 10 === 0 ? this.round : 0)),
      String(index % 40),
      `P-${index}`,
    ]);
  }

  #listings(channel: number, date: string): string {
    const link = (to: number, day: string, label: string): string =>
      `<li><a href="/tv/${to}?date=${day}">${label}</a>`;
    const channels = times(4 * this.#size, (index) => link(index, date, `Station ${index} TV`));
    const days = times(7, (day) => link(channel, dateOf(-day), dateOf(-day)));
    const slots = times(18, (slot) => {
      const title = inventedName(channel * 18 + slot);
      return `<li class="programme"><time>${String(6 + slot).padStart(2, '0')}:00</time> <h3>${title}</h3></li>`;
    });
    const navigation = `<nav><ul class="channels">${channels.join('')}</ul><ul class="days">${days.join('')}</ul></nav>`;
    return html(
      `Station ${channel} TV guide, ${date}`,
      `${navigation}<ul class="schedule">${slots.join('')}</ul>`,
    );
  }

  #rates(): string {
    const days = times(400 * this.#size, (day) => {
      const rate = (0.85 + Math.sin(day / 9) / 50).toFixed(5);
      return `<Cube time="${dateOf(day + 1)}"><Cube currency="GBP" rate="${rate}"/></Cube>`;
    });
    return `<Cube>${days.join('')}</Cube>`;
  }
}
