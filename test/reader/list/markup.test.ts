import { describe, expect, test } from 'vitest';
import { UNSURE } from '../../../src/index.ts';
import { card, each, EXPECTED, GOODS, grid, html, judge, learn, pairs } from './pages.ts';

const dearer = (amount) => (Number(amount) * 1.25).toFixed(2);
const inRows = (size, render) =>
  Array.from({ length: Math.ceil(GOODS.length / size) }, (_, row) =>
    render(GOODS.slice(row * size, (row + 1) * size)),
  ).join('');
const OTHERS = Array.from({ length: 10 }, (_, n) => ({
  name: `Garden Tool ${'ABCDEFGHIJ'[n]}x`,
  slug: `garden-tool-no-${n}`,
  amount: `${n + 5}.00`,
}));

const LAYOUTS = {
  'a grid of cards': grid(),
  'rows of four, the last one short': inRows(
    4,
    (row) => `<ul class="row">${each((good) => card(good), row)}</ul>`,
  ),
  'rows of five, the last with one card': inRows(
    5,
    (row) => `<ul class="row">${each((good) => card(good), row)}</ul>`,
  ),
  'sections with headings': inRows(
    2,
    (row) => `<section><h2>Shelf of ${row[0].slug}</h2>${grid(row)}</section>`,
  ),
  'a longer carousel beside the list': `<div class="swiper">${grid(OTHERS)}</div>${grid()}`,
  'a longer run of suggestions in the same cards': `<section>${grid()}</section><section><h2>You may also like</h2>${grid(OTHERS)}</section>`,
  'price filters in the margin': `<ul class="f">${each((n) => `<li><a href="?max=${n}">$${n} to $${n + 10}</a> (${n})</li>`, [10, 20, 30, 40, 50, 60, 70, 80])}</ul>${grid()}`,
  'an advert among the cards': grid().replace(
    '</li>',
    '</li><li class="promo"><a href="/gift">Spend $75 and get a free mug with your next order</a></li>',
  ),
  'whole cards that are links, with no classes': `<div>${each(({ name, slug, amount }) => `<a href="/p/${slug}"><span>${name}</span><span>$${amount}</span></a>`)}</div>`,
  'plain list items': `<ul>${each(({ name, amount }) => `<li>${name} – $${amount}</li>`)}</ul>`,
  'a definition list': `<dl>${each(({ name, amount }) => `<dt>${name}</dt><dd>$${amount}</dd>`)}</dl>`,
  'headings and paragraphs': `<div>${each(({ name, amount }) => `<h3>${name}</h3><p>Made to last.</p><p>Price: $${amount}</p>`)}</div>`,
  'lines parted by breaks': `<p>${each(({ name, amount }) => `${name} ..... <b>$${amount}</b><br>`)}</p>`,
  'preformatted text': `<pre>${each(({ name, amount }) => `${name.padEnd(30)}$${amount}`)}</pre>`,
  'classified ads': `<ol>${each(({ name, slug, amount }, n) => `<li><time>Jan ${n + 1}</time> <a href="/ad/${slug}">${name}</a> <span class="result-price">$${amount}</span> <span class="hood">(North ${slug.slice(0, 4)})</span></li>`)}</ol>`,
  'a table with headers': `<table><tr><th>Code<th>Description<th>RRP<th>Price<th>Shipping</tr>${each(({ name, amount }, n) => `<tr><td>K-${n}7<td>${name}<td>$${dearer(amount)}<td>$${amount}<td>$4.95</tr>`)}</table>`,
  'a table of bare numbers': `<table><tr><td>Qty<td>Item<td>Weight<td>Price (USD)</tr>${each(({ name, amount }, n) => `<tr><td>${n + 3}<td>${name}<td>${n}.25<td>${amount}</tr>`)}<tr><td><td>Total<td><td>1430.79</table>`,
  'a table with no headers, and rows for categories': `<table><tr><td colspan=3><b>Appliances</b></tr>${each(({ name, amount }) => `<tr><td><font>${name}</font><td>1 year<td><font>$${amount}</font></tr>`)}</table>`,
  'a table that lays out a grid': `<table>${inRows(3, (row) => `<tr>${each(({ name, slug, amount }) => `<td><a href="item.asp?id=${slug}"><img src="${slug}.jpg"><br>${name}</a><br><font color=red><b>$${amount}</b></font></td>`, row)}</tr>`)}</table>`,
  'a table for each item': each(
    ({ name, slug, amount }) =>
      `<table width=600><tr><td rowspan=2><img src="${slug}.jpg"><td><b><a href="/${slug}.htm">${name}</a></b><tr><td>Our price: $${amount}</table>`,
  ),
  'two table rows for each item': `<table>${each(({ name, slug, amount }) => `<tr><td colspan=2><a href="/${slug}.htm">${name}</a></tr><tr><td>Boxed<td>$${amount}</tr>`)}</table>`,
  'products side by side': `<table><tr><th>${each(({ name }) => `<th>${name}`)}<tr><th>Warranty${each(() => '<td>2 years')}<tr><th>Price${each(({ amount }) => `<td>$${amount}`)}</table>`,
  'rows of pictures, names and prices': `<table>${inRows(3, (row) => `<tr>${each(({ slug }) => `<td><img src="${slug}.jpg">`, row)}<tr>${each(({ name, slug }) => `<td><a href="/${slug}.htm">${name}</a>`, row)}<tr>${each(({ amount }) => `<td>$${amount}`, row)}`)}</table>`,
  'currency marks in cells of their own': `<table>${each(({ name, amount }) => `<tr><td>${name}<td>$<td>${amount}</tr>`)}</table>`,
  'a menu and a list in the cells of a layout table': `<table><tr><td><table>${each(({ name, slug }) => `<tr><td><a href="/c/${slug}">${name}</a>`, OTHERS)}</table><td><table>${each(({ name, slug, amount }) => `<tr><td><a href="/p/${slug}">${name}</a><td>$${amount}`)}</table></table>`,
  'a table made of divs': `<div role="table"><div class="tr head"><div>Model</div><div>Price</div></div>${each(({ name, amount }) => `<div class="tr"><div>${name}</div><div>$${amount}</div></div>`)}</div>`,
  'searched words marked in the names': grid(GOODS, (good) =>
    card({ ...good, name: good.name.replace('er', '<mark>er</mark>') }),
  ),
  'names cut short': grid(GOODS, (good) =>
    card(good).replace(`">${good.name}<`, `" title="${good.name}">${good.name.slice(0, 9)}...<`),
  ),
  'a brand, a blurb and a rating beside the name': grid(GOODS, (good, n) =>
    card(good).replace(
      '<h3',
      `<p class="vendor">Maker ${good.slug.slice(0, 4)}</p><p>Our ${good.slug} is a fine thing to have. It will last you for years.</p><a href="/r/${n}">${n * 7} reviews</a><h3`,
    ),
  ),
  'the same list again for small screens': `<div class="wide">${grid()}</div><div class="narrow">${grid()}</div>`,
  'a style variable that is named for hiding': `<div style="--badge-display: none">${grid()}</div>`,
  'classes that say that goods are shipped': grid(GOODS, (good) =>
    card(good, `<div class="product-price-and-shipping">$${good.amount}</div>`).replace(
      'class="card"',
      'class="product shipping-taxable"',
    ),
  ),
  'a list that a script reveals': `<div hidden id="S:1">${grid()}</div>`,
};

describe('finding the list', () => {
  test.each(Object.entries(LAYOUTS))('%s', (_, main) => {
    const learned = learn(html(main));
    expect(pairs(learned)).toEqual(EXPECTED);
    const again = judge(html(main), learned.recipe);
    expect([again.status, again.records]).toEqual(['ok', learned.records]);
  });
});

const PRICES = {
  'struck through': (amount) => `<del>$${dearer(amount)}</del> <ins>$${amount}</ins>`,
  'an old price after it': (amount) => `<b>$${amount}</b> <span class="price-old">$${dearer(amount)}</span>`,
  'two with no labels': (amount) =>
    `<span class="k">$${dearer(amount)}</span><span class="m">$${amount}</span>`,
  'a saving first': (amount) => `<div>Save $7.00</div><div>$${amount}</div>`,
  instalments: (amount) => `<div>4 payments of $${(amount / 4).toFixed(2)}</div><div>$${amount}</div>`,
  'a price by weight': (amount) => `<div>$${amount}</div><div>$${(amount / 2).toFixed(2)}/kg</div>`,
  'a price for members': (amount) => `<div>$${amount}</div><div>Members $${(amount * 0.9).toFixed(2)}</div>`,
  'shipping after it': (amount) => `<span>$${amount}</span> <span>+$9.50 shipping</span>`,
  'a note about delivery': (amount) => `<span>$${amount}</span> <span>Delivery in three days</span>`,
  'tax left out first': (amount) =>
    `<div>$${(amount / 1.2).toFixed(2)} excl. VAT</div><div>$${amount} incl. VAT</div>`,
  'only without tax': (amount) => `<div>$${amount} excl. VAT</div>`,
  'only by the month': (amount) => `<div>$${amount}/month</div>`,
  'raised cents': (amount) =>
    `<span>$</span><b>${amount.split('.')[0]}</b><sup>${amount.split('.')[1]}</sup>`,
  'the lowest of its variants': (amount) => `<span>As low as</span> <span>$${amount}</span>`,
  'a condition before some': (amount) =>
    `<span>${amount < 30 ? 'Pre-owned' : 'New'}</span><span class="p">$${amount}</span>`,
  'a misleading class, and an amount in the blurb': (amount) =>
    `<p>A fine thing that cost me $500 in the shop two summers ago.</p><p class="price-and-shipping">$${amount}</p>`,
  'a range': (amount) => `<span>$${amount} – $${dearer(amount)}</span>`,
  'no currency mark': (amount) => `<span class="rating">4.50</span><div class="price">${amount}</div>`,
  'labels for screen readers': (amount) =>
    `<div><span class="visually-hidden">Regular price</span><span>$${amount}</span></div><div style="display:none">$1.00</div>`,
};

describe('choosing the price', () => {
  test.each(Object.entries(PRICES))('%s', (_, render) => {
    expect(pairs(learn(html(grid(GOODS, (good) => card(good, render(good.amount))))))).toEqual(EXPECTED);
  });

  test('a count of instalments is not the cents of a whole price', () => {
    const page = html(
      grid(GOODS, (good, n) =>
        card(good, `<div><b>$${n + 1}00</b></div><span>12x <i>$</i><i>9.50</i></span>`),
      ),
    );
    expect(learn(page).records[0].amount).toBe('100.00');
  });

  test('an amount in a name is not the price', () => {
    const goods = GOODS.map((good) => ({ ...good, name: `$50 Voucher for ${good.name}` }));
    expect(pairs(learn(html(grid(goods))))).toEqual(goods.map(({ name, amount }) => [name, amount]));
  });
});

describe('the offers', () => {
  test('have their address, picture, former price, stock state and places', () => {
    const page = html(
      grid(GOODS, (good, n) =>
        card(
          good,
          n === 1
            ? '<span>Sold out</span>'
            : `<s>$${dearer(good.amount)}</s><span class="price">$${good.amount}</span><button>Add to cart</button>`,
        ),
      ),
    );
    const { records, places, confidence } = learn(page);
    expect(records[0]).toEqual({
      name: 'Alder Kettle 1.7 L',
      amount: '34.99',
      currency: 'USD',
      availability: 'in_stock',
      listPrice: '43.74',
      url: 'https://shop.example/p/alder-kettle-17',
      image: 'https://shop.example/i/alder-kettle-17.jpg',
      key: 'link:shop.example/p/alder-kettle-17',
    });
    expect(records[1]).toMatchObject({ amount: null, availability: 'out_of_stock' });
    expect(places.slice(0, 2).map(({ start, end }) => page.slice(start, end))).toEqual([
      'Alder Kettle 1.7 L',
      '$34.99',
    ]);
    expect(confidence).toBeGreaterThan(UNSURE);
  });

  test('of one name are told apart by the column that differs', () => {
    const rows = each(
      (size) => `<tr>${size % 2 ? '<td rowspan=2>Heron Drive' : ''}<td>${size} TB<td>$${size}9</tr>`,
      [1, 2, 3, 4],
    );
    expect(pairs(learn(html(`<table><tr><th>Product<th>Capacity<th>Price</tr>${rows}</table>`)))).toEqual(
      [1, 2, 3, 4].map((size) => [`Heron Drive, ${size} TB`, `${size}9.00`]),
    );
  });

  test('in a carousel alone are not trusted', () => {
    expect(learn(html(`<div class="carousel">${grid()}</div>`)).confidence).toBeLessThan(UNSURE);
  });
});

describe('a page that compares sellers', () => {
  const sellers = ['Northmart', 'Gadget Barn', 'Volt & Co', 'Penny Lane'];
  const title = 'Heron Drive 8 TB';
  const product = `<script type="application/ld+json">{"@type":"Product","name":"${title}"}</script>`;
  const out = (n) => `https://seller${n}.example/item/88123`;

  test.each(
    Object.entries({
      'in a table': html(
        `<table><tr><th>Shop<th>Delivery<th>Price<th>Total</tr>${each((seller, n) => `<tr><td>${seller}<td>$5.00<td>$${n + 1}49.00<td>$${n + 1}54.00</tr>`, sellers)}</table>`,
        { title },
      ),
      'with logos': html(
        `<ul>${each((seller, n) => `<li><a href="${out(n)}">Heron HD-${n} Drive 8TB</a><img class="shop-logo" alt="${seller}" src="/l${n}.png"><b>$${n + 1}49.00</b></li>`, sellers)}</ul>`,
        { title },
      ),
      'with no labels': html(
        `<ul>${each((seller, n) => `<li><p>${seller}</p><b>$${n + 1}49.00</b><a href="${out(n)}">Go to shop</a></li>`, sellers)}</ul>`,
        { title, head: product },
      ),
      'in linked data': html('', {
        title,
        head: `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: title, offers: sellers.map((name, n) => ({ price: `${n + 1}49`, priceCurrency: 'USD', seller: { name } })) })}</script>`,
      }),
    }),
  )('gives an offer for each: %s', (_, page) => {
    expect(learn(page).records.map(({ name, seller, amount }) => [name, seller, amount])).toEqual(
      sellers.map((seller, n) => [title, seller, `${n + 1}49.00`]),
    );
  });

  test('is not a list whose classes only mention a dealer', () => {
    expect(pairs(learn(html(grid().replaceAll('card-title', 'dealer-ad-title'))))).toEqual(EXPECTED);
  });

  test('is not a marketplace whose items name their sellers', () => {
    const page = html(
      grid(GOODS, (good, n) => card(good).replace('</li>', `<p class="seller">${sellers[n % 4]}</p></li>`)),
    );
    expect(learn(page).records[1]).toMatchObject({ name: GOODS[1].name, seller: 'Gadget Barn' });
  });
});

describe('the next page', () => {
  test.each([
    ['<a rel="next" href="?page=2">More</a>', 'https://shop.example/kitchen?page=2'],
    ['<a href="/kitchen/2">Next »</a>', 'https://shop.example/kitchen/2'],
    ['<a href="?after=x9" aria-label="Nächste Seite"></a>', 'https://shop.example/kitchen?after=x9'],
    [
      '<b>1</b> <a href="?p=2">2</a> <a href="?p=3">3</a> <a href="?p=9">»</a>',
      'https://shop.example/kitchen?p=2',
    ],
    ['<li class="disabled"><a href="?page=2">Next</a></li>', undefined],
    ['<a href="#">Next</a> <a href="/delivery">Next day delivery</a>', undefined],
    ['<a rel="next" href="https://elsewhere.example/?page=2">Next</a>', undefined],
    ['<a rel="next" href="javascript:go(2)">Next</a>', undefined],
  ])('%s', (links, expected) => {
    expect(learn(html(grid() + links)).nextUrl).toBe(expected);
  });
});

describe('no list', () => {
  test('on a page without prices', () => {
    expect(learn(html('<ul><li>One</li><li>Two</li></ul>'))).toMatchObject({
      status: 'empty',
      reason: 'The page has no list of items with prices.',
    });
  });

  test('where a search suggests other things instead', () => {
    const learned = learn(html(`<p>No results for “zeppelin”.</p>${grid()}`), {
      url: 'https://shop.example/s?q=zeppelin',
    });
    expect(learned).toMatchObject({ status: 'empty', reason: 'The page says “No results for “zeppelin””.' });
  });
});

describe('hints', () => {
  const page = html(
    grid(GOODS, (good) =>
      card(
        good,
        `<p class="all">$${dearer(good.amount)}</p><p class="few">Members <b>$${good.amount}</b></p><i>${good.slug}</i>`,
      ),
    ),
  );

  test.each([
    { by: 'example', value: '27.50' },
    { by: 'css', selector: '.few b' },
    { by: 'pattern', pattern: 'Members \\$([\\d.]+)' },
  ])('choose the price of every item: $by', (amount) => {
    const learned = learn(page, { hints: { fields: { amount } } });
    expect(pairs(learned)).toEqual(EXPECTED);
    expect(pairs(judge(page, learned.recipe))).toEqual(EXPECTED);
    const repaired = judge(page.replaceAll('class="', 'class="new-'), learned.recipe);
    expect([repaired.status, pairs(repaired)]).toEqual(['repaired', EXPECTED]);
  });

  test('choose the name', () => {
    const { records } = learn(page, { hints: { fields: { name: { by: 'css', selector: '.buy i' } } } });
    expect(records.map(({ name }) => name)).toEqual(GOODS.map(({ slug }) => slug));
  });

  test('choose among lists', () => {
    const hints = { fields: { name: { by: 'example', value: GOODS[2].name } } };
    expect(pairs(learn(html(`${grid(OTHERS)}<aside>${grid()}</aside>`), { hints }))).toEqual(EXPECTED);
  });

  test('make prices of bare numbers', () => {
    const table = `<table><tr><th>Thing<th>North<th>South</tr>${each(({ name }, n) => `<tr><td>${name}<td>${n + 10}<td>${n + 70}</tr>`)}</table>`;
    const learned = learn(html(table), {
      hints: { fields: { amount: { by: 'cell', table: 0, column: 'South', row: 1 } } },
    });
    expect(pairs(learned)).toEqual(GOODS.map(({ name }, n) => [name, `${n + 70}.00`]));
  });

  test('that lead outside every list are refused', () => {
    const hints = { fields: { amount: { by: 'css', selector: 'footer' } } };
    expect(() => learn(page, { hints })).toThrow('is not in a list of items');
  });
});

test.each(
  Object.entries({
    cards: (goods) =>
      html(
        grid(goods, (good) =>
          card(good, `<span>$${good.amount}</span><span>In stock</span><button>Add to basket</button>`),
        ),
      ),
    CSV: (goods) =>
      `Product,Price,Currency,Stock\n${each(({ name, amount }) => `${name},${amount},USD,In stock`, goods)}`,
    JSON: (goods) =>
      JSON.stringify(goods.map(({ name, amount }) => ({ name, price: amount, currency: 'USD' }))),
  }),
)('an item with no name is not called by what all the items say, in %s', (_, write) => {
  const goods = GOODS.with(1, { ...GOODS[1], name: '' });
  expect(pairs(learn(write(goods)))).toEqual(EXPECTED.toSpliced(1, 1));
});

describe('a price that changes with its terms', () => {
  const page = (write) =>
    html(grid(GOODS, (good) => card(good, write(Number(good.amount), good === GOODS[2]))));
  const price = (amount, terms = '') => `<span class="price">$${amount.toFixed(2)}</span> ${terms}`;
  const plain = page((amount) => price(amount));
  const oneWith = (terms, factor) =>
    page((amount, isOdd) => (isOdd ? price(amount * factor, terms) : price(amount)));

  test.each(['a month', 'with code SPRING', 'per kg', 'excl. VAT'])('is put to a person: %s', (terms) => {
    expect(judge(oneWith(terms, 0.6), learn(plain).recipe)).toMatchObject({
      status: 'broken',
      reason: expect.stringContaining(GOODS[2].name),
    });
  });

  test('is put to a person when all come to include tax', () => {
    const { recipe } = learn(page((amount) => price(amount, 'excl. VAT')));
    expect(
      judge(
        page((amount) => price(amount * 1.2, 'incl. VAT')),
        recipe,
      ).status,
    ).toBe('broken');
  });

  test('is not one that always had them', () => {
    expect(judge(oneWith('per kg', 2), learn(oneWith('per kg', 1)).recipe).status).toBe('ok');
  });
});
