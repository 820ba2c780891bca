import { html } from 'hono/html';
import { type Markup, page, searchForm, type Site } from './layout.ts';

export const MARKET: Site = {
  slug: 'oddlot',
  name: 'Odd Lot',
  colour: '#9f1239',
  search: { form: searchForm('/oddlot/search', 'q') },
};

/** Each names two amounts and calls neither its price, so a person has to say which one is meant. */
export const ADVERTS: Record<string, { name: string; text: Markup }> = {
  keyboard: {
    name: 'Tansy K2 Mechanical Keyboard',
    text: html`Ours go for <em>$74.00</em> in the box, or <u>$59.00</u> without it.`,
  },
  dock: {
    name: 'Quillon USB-C Dock',
    text: html`Some stalls ask <em>$129.00</em> and we ask <u>$98.00</u> for the same thing.`,
  },
};

/** Undefined when there is no such advert. */
export function advertPage(slug: string): Markup | undefined {
  if (!Object.hasOwn(ADVERTS, slug)) return undefined;
  const { name, text } = ADVERTS[slug]!;
  return page(MARKET, {
    title: name,
    body: html`<h1>${name}</h1>
      <p>${text}</p>`,
  });
}

export function marketFrontPage(): Markup {
  const links = Object.entries(ADVERTS).map(
    ([slug, { name }]) => html`<li><a href="/${MARKET.slug}/${slug}">${name}</a></li>`,
  );
  return page(MARKET, {
    title: 'Adverts',
    body: html`<h1>Adverts</h1>
      <ul>
        ${links}
      </ul>`,
  });
}
