interface Product {
  name?: string;
  price?: string | null;
  currency?: string;
  soldOut?: boolean;
  /** Whether it has JSON-LD, which is a second way to its price. */
  structured?: boolean;
  gtin?: string;
}

export function productPage({
  name = 'Corvid NAS Drive 8TB',
  price = '189.99',
  currency = 'GBP',
  soldOut = false,
  structured = true,
  gtin,
}: Product = {}) {
  const availability = `https://schema.org/${soldOut ? 'OutOfStock' : 'InStock'}`;
  const data = {
    '@type': 'Product',
    name,
    gtin,
    offers: { '@type': 'Offer', price, priceCurrency: currency, availability },
  };
  const symbol = { GBP: '£', EUR: '€' }[currency];
  return `<!doctype html><html lang="en-GB"><title>${name}</title>
    ${structured && price ? `<script type="application/ld+json">${JSON.stringify(data)}</script>` : ''}
    <nav><a href="/">Home</a></nav>
    <main><div class="product"><h1>${name}</h1>
      ${price ? `<p class="price">${symbol}${price}</p>` : ''}
      ${soldOut ? '<p class="stock">Out of stock</p>' : '<button>Add to basket</button>'}
      <p>A quiet drive for storage that is always on, with three years of warranty.</p>
    </div></main>`;
}

/** The same product after a redesign that leaves nothing to confirm its price: the name is gone too. */
export function unrecognisablePage(price: string) {
  return `<!doctype html><html lang="en-GB"><title>Model CV-8000</title>
    <article><h2>Model CV-8000</h2><dl><dt>Our price</dt><dd>£${price}</dd></dl><button>Buy now</button></article>`;
}

/** The same product after a redesign that keeps its name and structured data. */
export function redesignedPage(price: string) {
  return productPage({ price })
    .replace('<main><div class="product">', '<section id="pdp"><div class="hero">')
    .replace(/<p class="price">(.*?)<\/p>/, '<table class="buy"><tr><th>Now<td><strong>$1</strong></table>');
}

export const DRIVES: [string, string][] = [
  ['Corvid NAS Drive 4TB', '99.00'],
  ['Corvid NAS Drive 8TB', '189.99'],
  ['Heron Portable SSD 1TB', '74.50'],
  ['Heron Portable SSD 2TB', '132.00'],
  ['Ibis Memory Kit 32GB', '88.25'],
  ['Jackdaw Enclosure Two Bay', '45.75'],
];

export function listPage(items = DRIVES, next?: string) {
  const card = ([name, price]: [string, string]) =>
    `<li class="item"><a href="/item/${name.replaceAll(' ', '-')}">${name}</a> <span class="price">£${price}</span></li>`;
  return `<!doctype html><html lang="en-GB"><title>Storage</title><main><h1>Storage</h1>
    <ul class="results">${items.map(card).join('')}</ul>${next ? `<a rel="next" href="${next}">Next</a>` : ''}</main>`;
}

export function guidePage() {
  const rows = [
    ['18:00', 'Harbour News'],
    ['18:30', 'The Bicycle Shed'],
    ['19:30', 'Wild Estuaries'],
    ['20:30', 'Quiz Night'],
    ['21:15', 'The Late Film'],
  ];
  return `<!doctype html><html lang="en"><title>Harbour TV schedule</title><h1>Harbour TV</h1><table>
    ${rows.map(([time, title]) => `<tr><td class="time">${time}<td class="title">${title}`).join('')}</table>`;
}

export const CHALLENGE_PAGE = `<!doctype html><title>Just a moment...</title>
  <h1>Checking your browser</h1><p>Please verify you are human to continue.</p>`;

/** An empty shell whose script fetches the product's markup from `path`. */
export function scriptedPage(path: string) {
  return `<!doctype html><html lang="en-GB"><title>Shop</title><div id="root"></div><script>
    fetch('${path}').then((answer) => answer.text()).then((html) => (root.innerHTML = html));
  </script>`;
}

export function tablePage(rows = ['Oslo 60 4', 'Rome 45 2', 'Bern 52 3']) {
  return `<table><tr><th>City<th>Humidity<th>Wind${rows.map((row) => `<tr><td>${row.replaceAll(' ', '<td>')}`).join('')}</table>`;
}

/** A product page with two prices, under labels that do not tell which one any shopper pays. */
export function unsurePage(lower = '174.50') {
  return `<!doctype html><html lang="en-GB"><title>Corvid NAS Drive 8TB</title><main><h1>Corvid NAS Drive 8TB</h1>
    <p>Kestrel £189.99</p><p>Orbit £${lower}</p></main>`;
}

/** A comparison page: one product at its first few sellers, each a little dearer than the last. */
export function sellersPage(name: string, count = 4, lowest = 100) {
  const rows = ['Fernhill', 'Partsmith', 'Orbit', 'Kestrel', 'Marlow'].slice(0, count).map(
    (seller, index) => `<tr><td class="seller">${seller}<td class="price">£${lowest + 3 * index}.00
      <td><a href="https://${seller.toLowerCase()}.example/item">Go to shop</a>`,
  );
  return `<!doctype html><html lang="en-GB"><title>${name}</title><main><h1>${name}</h1>
    <table><tr><th>Seller<th>Price<th>${rows.join('')}</table></main>`;
}

/** In Spanish, its "$" may be any of several pesos. */
export function dollarPage(price = '48.00', language = 'es') {
  return `<html lang="${language}"><title>Orla Kettle</title><main><h1>Orla Kettle</h1><p class="price">$${price}</p><button>Add to basket</button></main>`;
}
