import { html, raw } from 'hono/html';
import type { Family, SampleProduct } from './catalogue.ts';
import { type Markup, page, type Site } from './layout.ts';
import { photoPath } from './photos.ts';
import type { SampleOffer } from './pricing.ts';

export type ProductPage = (site: Site, offer: SampleOffer, related: SampleOffer[]) => Markup;

function dollars(amount: string | null): string {
  return amount === null ? '' : `$${amount}`;
}

function availabilityUrl(offer: SampleOffer): string {
  return `https://schema.org/${offer.inStock ? 'InStock' : 'OutOfStock'}`;
}

function buyButton(offer: SampleOffer): Markup {
  return html`<button type="button">${offer.inStock ? 'Add to cart' : 'Notify me'}</button>`;
}

function photoOf({ shape, slug }: SampleProduct): string {
  return photoPath(shape, slug);
}

function photo(product: SampleProduct, size = 200): Markup {
  return html`<img src="${photoOf(product)}" alt="" width="${size}" height="${size}" />`;
}

/** Where the shop shows the product. */
export function productPath({ slug, family }: Site, product: SampleProduct): string {
  return family && product.slug in family.options
    ? `/${slug}/${family.slug}?variant=${product.mpn}`
    : `/${slug}/${product.slug}`;
}

/** Links to products, each with its price. */
export function productCards(site: Site, offers: SampleOffer[]): Markup {
  const cards = offers.map(
    ({ product, amount }) =>
      html`<li>
        ${photo(product, 96)}
        <a href="${productPath(site, product)}">${product.name}</a>
        <div>${dollars(amount)}</div>
      </li>`,
  );
  return html`<ul class="cards">
    ${cards}
  </ul>`;
}

function productData(offer: SampleOffer, offerExtras: object = {}): object {
  const { name, brand, gtin, mpn } = offer.product;
  return {
    '@type': 'Product',
    name,
    image: photoOf(offer.product),
    brand: { '@type': 'Brand', name: brand },
    gtin13: gtin,
    mpn,
    offers: {
      '@type': 'Offer',
      price: offer.amount,
      priceCurrency: 'USD',
      availability: availabilityUrl(offer),
      ...offerExtras,
    },
  };
}

function jsonLd(data: object): Markup {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data });
  return html`${raw(`<script type="application/ld+json">${json}</script>`)}`;
}

export const jsonLdPage: ProductPage = (site, offer, related) =>
  page(site, {
    title: offer.product.name,
    head: jsonLd(productData(offer)),
    body: html`<article class="product">
        <h1>${offer.product.name}</h1>
        ${photo(offer.product)}
        <p>${offer.product.description}</p>
        <div class="offer">
          <span class="price">${dollars(offer.amount)}</span>
          ${offer.listPrice && html`<del>${dollars(offer.listPrice)}</del>`}
          <p class="stock">${offer.inStock ? 'In stock' : 'Out of stock'}</p>
          ${buyButton(offer)}
          <p>Free delivery on orders over $50.00</p>
        </div>
      </article>
      <aside>
        <h2>Customers also viewed</h2>
        ${productCards(site, related)}
      </aside>`,
  });

function microdataPrice(offer: SampleOffer, className: string): Markup | '' {
  if (offer.amount === null) return '';
  return html`<meta itemprop="priceCurrency" content="USD" />
    <span class="${className}" itemprop="price" content="${offer.amount}">${dollars(offer.amount)}</span>
    ${offer.listPrice && html`<span>Was <s>${dollars(offer.listPrice)}</s></span>`}`;
}

export const microdataPage: ProductPage = (site, offer, related) =>
  page(site, {
    title: offer.product.name,
    body: html`<div id="item" itemscope itemtype="https://schema.org/Product">
        <h1 itemprop="name">${offer.product.name}</h1>
        <img itemprop="image" src="${photoOf(offer.product)}" alt="" width="200" height="200" />
        <p itemprop="description">${offer.product.description}</p>
        <div class="pricing" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
          ${microdataPrice(offer, 'price')}
          <link itemprop="availability" href="${availabilityUrl(offer)}" />
          <p>${offer.inStock ? 'In stock, ships today' : 'Sold out'}</p>
          ${buyButton(offer)}
        </div>
        <p>Part number <span itemprop="mpn">${offer.product.mpn}</span></p>
        <meta itemprop="gtin13" content="${offer.product.gtin}" />
      </div>
      <div id="related">
        <h2>Related products</h2>
        ${productCards(site, related)}
      </div>`,
  });

/** The microdata shop after its redesign: other elements, other classes, and the related box first. */
export const redesignedPage: ProductPage = (site, offer, related) =>
  page(
    { ...site, colour: '#0f766e' },
    {
      title: offer.product.name,
      body: html`<section class="strip">
          <h2>You may also like</h2>
          ${productCards(site, related)}
        </section>
        <section class="pdp" itemscope itemtype="https://schema.org/Product">
          <div class="pdp-head">
            <h1 itemprop="name">${offer.product.name}</h1>
            <img itemprop="image" src="${photoOf(offer.product)}" alt="" width="200" height="200" />
          </div>
          <form class="pdp-buy" itemprop="offers" itemscope itemtype="https://schema.org/Offer">
            <link itemprop="availability" href="${availabilityUrl(offer)}" />
            <p class="pdp-stock">${offer.inStock ? 'In stock' : 'Sold out'}</p>
            <p class="pdp-cost"><strong>${microdataPrice(offer, 'buy-now')}</strong></p>
            ${buyButton(offer)}
          </form>
          <dl class="pdp-facts">
            <dt>About</dt>
            <dd itemprop="description">${offer.product.description}</dd>
            <dt>Part number</dt>
            <dd itemprop="mpn">${offer.product.mpn}</dd>
            <dt>EAN</dt>
            <dd itemprop="gtin13">${offer.product.gtin}</dd>
          </dl>
        </section>`,
    },
  );

export const plainTextPage: ProductPage = (site, offer, related) =>
  page(site, {
    title: offer.product.name,
    head: html`<meta property="og:image" content="${photoOf(offer.product)}" />`,
    body: html`<h1>${offer.product.name}</h1>
      ${photo(offer.product)}
      <p>${offer.product.description}</p>
      <table>
        ${
          offer.listPrice &&
          html`<tr>
            <td>List price:</td>
            <td><strike>${dollars(offer.listPrice)}</strike></td>
          </tr>`
        }
        <tr>
          <td>Our price:</td>
          <td><b class="big">${dollars(offer.amount)}</b></td>
        </tr>
        <tr>
          <td>Availability:</td>
          <td>${offer.inStock ? 'In stock' : 'Out of stock'}</td>
        </tr>
        <tr>
          <td>MPN:</td>
          <td>${offer.product.mpn}</td>
        </tr>
        <tr>
          <td>EAN:</td>
          <td>${offer.product.gtin}</td>
        </tr>
      </table>
      <p>${buyButton(offer)}</p>
      <h2>People also bought</h2>
      ${productCards(site, related)}`,
  });

const SHIPPING = '5.90';
const SHIPPING_DATA = {
  shippingDetails: {
    '@type': 'OfferShippingDetails',
    shippingRate: { '@type': 'MonetaryAmount', value: SHIPPING, currency: 'USD' },
  },
};

function buyBox(offer: SampleOffer, choice?: Markup): Markup {
  return html`${photo(offer.product)}
    <form class="buy">
      ${choice}
      <p><span class="price">${dollars(offer.amount)}</span> + ${dollars(SHIPPING)} shipping</p>
      <p>${offer.inStock ? 'In stock' : 'Out of stock'}</p>
      ${buyButton(offer)}
    </form>`;
}

/** It states its shipping, and has the barcode in its text only. */
export const shippingPage: ProductPage = (site, offer) =>
  page(site, {
    title: offer.product.name,
    head: jsonLd({ ...productData(offer, SHIPPING_DATA), gtin13: undefined, mpn: undefined }),
    body: html`<h1>${offer.product.name}</h1>
      ${buyBox(offer)}
      <h2>Details</h2>
      <p>${offer.product.description}</p>
      <ul>
        <li>Barcode: ${offer.product.gtin}</li>
        <li>Manufacturer part number: ${offer.product.mpn}</li>
      </ul>`,
  });

/** One page for all of a family, showing the `chosen` variant. */
export function familyPage(site: Site, family: Family, offers: SampleOffer[], chosen: SampleOffer): Markup {
  const optionOf = ({ product }: SampleOffer): string => family.options[product.slug]!;
  const hasVariant = offers.map((offer) => ({
    ...productData(offer, { ...SHIPPING_DATA, url: productPath(site, offer.product) }),
    sku: offer.product.mpn,
    size: optionOf(offer),
  }));
  const options = offers.map(
    (offer) =>
      html`<option value="${offer.product.mpn}" ${offer === chosen && 'selected'}>
        ${optionOf(offer)}
      </option>`,
  );
  const choice = html`<label
    >Capacity
    <select name="variant" onchange="this.form.submit()">
      ${options}
    </select></label
  >`;
  return page(site, {
    title: family.name,
    head: jsonLd({
      '@type': 'ProductGroup',
      name: family.name,
      variesBy: 'https://schema.org/size',
      hasVariant,
    }),
    body: html`<h1>${family.name}</h1>
      ${buyBox(chosen, choice)}`,
  });
}
