// A shop abroad, whose price can be compared only at a rate.
import { html } from 'hono/html';
import { PRODUCTS } from './catalogue.ts';
import { type Markup, page, type Site } from './layout.ts';
import { sampleOfferOn, type PricingPolicy } from './pricing.ts';

export const EURO_SHOP: Site & PricingPolicy = {
  slug: 'polderparts',
  name: 'Polder Parts',
  colour: '#c2410c',
  markup: 0.88,
  repricesEveryDays: 7,
  cents: 90,
  stories: {},
  alsoSells: {},
};

export const EURO_SHOP_PRODUCT = PRODUCTS.find(({ slug }) => slug === 'kestrel-nv3-1tb')!;

/** It sells one thing, so this is its front page too. */
export function euroShopPage(day: number): Markup {
  const { name, description, gtin } = EURO_SHOP_PRODUCT;
  return page(EURO_SHOP, {
    title: name,
    body: html`<h1>${name}</h1>
      <p>${description}</p>
      <p class="price">€${sampleOfferOn(day, EURO_SHOP, EURO_SHOP_PRODUCT).amount}</p>
      <p>In stock</p>
      <button type="button">Add to cart</button>
      <p>EAN: ${gtin}</p>`,
  });
}
