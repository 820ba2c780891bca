import type { Random } from '../random.ts';
import { BRANDS, FILLERS, GOODS, type Wording, WORDINGS } from './wording.ts';

const BLOCKS = ['p', 'div', 'div', 'li'];
const INLINES = ['span', 'b', 'strong', 'em'];

/** A made-up shop: its language and its habits of markup. */
export class Shop {
  readonly random: Random;
  readonly words: Wording;
  readonly #format: Intl.NumberFormat;
  /** How likely an amount is to be in an element that is named as a price. */
  readonly #naming: number;

  constructor(random: Random) {
    this.random = random;
    this.words = random.pick(WORDINGS);
    this.#format = new Intl.NumberFormat(this.words.language, {
      style: 'currency',
      currency: this.words.currency,
    });
    this.#naming = random.pick([0, 0.5, 0.5, 1]);
  }

  /** An amount between two shares of another. */
  part(whole: number, least: number, most: number): number {
    const value = whole * (least + (most - least) * this.random.next());
    return this.random.chance(0.5) && value > 20
      ? Math.round(value)
      : Math.max(0.01, Number(value.toFixed(2)));
  }

  money(value: number): string {
    return this.#format.format(value);
  }

  name(): string {
    return `${this.random.pick(BRANDS)} ${this.random.pick(GOODS)} ${this.random.pick(['', 'Pro', 'Mini', '300', 'II', 'Classic Edition'])}`.trim();
  }

  block(inner: string, attributes = ''): string {
    const tag = this.random.pick(BLOCKS);
    return `<${tag}${attributes}>${inner}</${tag}>`;
  }

  inline(inner: string, attributes = ''): string {
    const tag = this.random.pick(INLINES);
    return `<${tag}${attributes}>${inner}</${tag}>`;
  }

  /** A line with an amount, in a phrase or in one of several. */
  line(phrases: string | string[], value: number, attributes?: string): string {
    const { random } = this;
    const phrase = typeof phrases === 'string' ? phrases : random.pick(phrases);
    const [before = '', after = ''] = phrase.split('¤');
    const own = attributes ?? (random.chance(this.#naming) ? ' class="price"' : '');
    const money = this.money(value);
    if (before.length > 3 && after === '' && random.chance(0.2)) {
      return random.chance(0.5)
        ? `<table><tr><td>${before}<td${own}>${money}</table>`
        : `<dl><dt>${before}<dd${own}>${money}</dl>`;
    }
    return random.chance(0.5)
      ? this.block(before + money + after, own)
      : this.block(before + this.inline(money, own) + after);
  }

  filler(least: number, most: number): string {
    return Array.from({ length: this.random.integer(least, most) }, () =>
      this.block(this.random.pick(FILLERS)),
    ).join('');
  }

  /** Other products' cards. */
  cards(count: number, around: number): string {
    const { random } = this;
    const [isLinked, hasButton, isNamed] = [
      count === 1 || random.chance(0.8),
      random.chance(0.3),
      random.chance(0.7),
    ];
    const cards = Array.from({ length: count }, (_, at) => {
      const link = (inner: string): string => (isLinked ? `<a href="/goods/${at}">${inner}</a>` : inner);
      const button = hasButton ? `<button>${this.words.buy[0]}</button>` : '';
      const price = `<span${isNamed ? ' class="price"' : ''}>${this.money(this.part(around, 0.15, 1.4))}</span>`;
      return `<div class="item">${link(`<img src="/${at}.jpg">`)}<p>${link(this.name())}</p>${price}${button}</div>`;
    });
    return `<div>${cards.join('')}</div>`;
  }

  /** The product's data, in one of the standard forms. */
  data(name: string, prices: number[], availability?: string): string {
    const { currency } = this.words;
    const offers = prices.map((price) => ({
      '@type': 'Offer',
      price,
      priceCurrency: currency,
      availability,
    }));
    const form = prices.length === 1 && !availability ? this.random.next() : 1;
    if (form < 0.15) return `<meta property="product:price:amount" content="${prices[0]}">`;
    if (form < 0.3) {
      const type = this.random.pick([
        'itemscope itemtype="https://schema.org/Offer"><meta itemprop="price"',
        'typeof="schema:Offer"><meta property="schema:price"',
      ]);
      return `<span ${type} content="${prices[0]}"></span>`;
    }
    return `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, offers })}</script>`;
  }

  /** A whole page, in which `box` follows the product's name. */
  page(name: string, box: string, around: number, before = ''): string {
    const { random, words } = this;
    const banner = random.chance(0.6) ? this.line(words.banner, random.pick([20, 35, 49, 60, 75, 99])) : '';
    const heading = random.chance(0.5) ? `<h2>${random.pick(words.related)}</h2>` : '';
    const related = random.chance(0.7)
      ? `<section>${heading}${this.cards(random.integer(1, 6), around)}</section>`
      : '';
    const footer = random.chance(0.4) ? this.line(words.banner, random.pick([5, 15, 25])) : '';
    const tag = random.pick(['h1', 'h1', 'h1', 'h1', 'h2', 'div']);
    const main = random.pick(['main', 'div', 'section']);
    return `<html lang="${words.language}"><title>${name} - Madeup</title><body><header><a href="/">Madeup</a>${banner}</header>
      <${main}>${before}<${tag}>${name}</${tag}>${random.chance(0.6) ? `<div>${box}</div>` : box}${this.filler(0, random.pick([2, 30]))}</${main}>
      ${related}<footer>${footer}</footer>`;
  }
}
