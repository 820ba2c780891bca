// Product pages with the forms of variants, and of things that look like them, that few real pages have.
import type { LabelledPage } from '../corpus.ts';
import { MADE_UP } from '../folds.ts';
import { Random } from '../random.ts';
import type { Answer } from './answers.ts';

interface Item {
  id: number;
  label: string;
  amount: string;
}

const NAMES = [
  'Arden Field Jacket',
  'Mistral Eau de Parfum',
  'Harbour Lights',
  'Quill Desk Lamp',
  'Tern Rooibos Tea',
  'Star Ferry II',
];
const OTHERS = [
  'Lido Towel',
  'Black Walnut Tray',
  'Juniper Candle 200 g',
  'Fen Wool Socks',
  'Night Market',
  'Large Canvas Tote',
];
const COLOURS = ['Moss', 'Slate Blue', 'Oat', 'Black', 'Ember', 'Plum'];
const DIMENSIONS: [key: string, caption: string, values: string[]][] = [
  ['size', 'Size', ['XS', 'S', 'M', 'L', 'XL', 'XXL']],
  ['size', 'Größe', ['38', '39', '40', '41', '42', '43']],
  ['color', 'Colour', COLOURS],
  ['finish', 'Finish', ['Brass', 'Pewter', 'Oiled Oak', 'Chalk', 'Copper', 'Smoke']],
  ['volume', 'Size', ['30 ml', '50 ml', '100 ml', '200 ml', '500 ml', '1 l']],
  [
    'edition',
    'Edition',
    ['Standard Edition', 'Gold Edition', 'Collector’s Edition', 'Anniversary', 'Complete', 'Legends Edition'],
  ],
  ['format', 'Format', ['Paperback', 'Hardcover', 'eBook', 'Audio CD', 'Spiral-bound', 'Large print']],
];
const OTHER_CHOICES: [caption: string, values: string[]][] = [
  ['Quantity', ['1', '2', '3', '4', '5']],
  ['Delivery', ['Standard', 'Express', 'Collect in store']],
  ['Gift wrap', ['None', 'Red paper', 'Gold box']],
  ['Protection', ['No cover', '2 years', '3 years']],
  ['Show', ['Newest', 'Most helpful', 'With photos']],
];
const PRICE_KEYS = ['price', 'salePrice', 'currentPrice', 'finalPrice', 'sellingPrice', 'offerPrice'];
const FORMER_KEYS = ['listPrice', 'regularPrice', 'originalPrice', 'wasPrice', 'msrp', 'oldPrice'];
const PAGES = 200;

function writeControls(random: Random, caption: string, items: Item[], hasPrices: boolean): string {
  const text = ({ label, amount }: Item): string => (hasPrices ? `${label} - $${amount}` : label);
  const name = random.pick([
    caption.toLowerCase(),
    `option[${random.integer(1, 99)}]`,
    `f${random.integer(1, 9)}`,
  ]);
  const controls = random.pick([
    `<select name="${name}">${items.map((item) => `<option value="${item.id}">${text(item)}</option>`).join('')}</select>`,
    items
      .map((item) => `<label><input type="radio" name="${name}" value="${item.id}">${text(item)}</label>`)
      .join(''),
    `<ul class="${random.pick(['swatches', `${caption}-list`, 'options'])}">${items.map((item) => `<li><button>${text(item)}</button></li>`).join('')}</ul>`,
  ]);
  return `<div>${random.chance(0.85) ? `<span>${caption}</span>` : ''}${controls}</div>`;
}

function writeBoxes(random: Random, items: Item[], naming: string, hasPictures: boolean): string {
  const [tag, inner] = [random.pick(['div', 'li', 'a']), random.pick(['h3', 'span', 'p'])];
  const box = ({ id, label, amount }: Item): string =>
    `<${tag} class="box" href="/p/${id}">${hasPictures ? '<img src="/a.jpg">' : ''}<${inner}>${label}</${inner}><div class="price">$${amount}</div></${tag}>`;
  const rows = random.chance(0.3) ? [items.slice(0, 2), items.slice(2)] : [items];
  return `<div class="${naming}">${rows.map((row) => `<div>${row.map(box).join('')}</div>`).join('')}</div>`;
}

function writeState(
  random: Random,
  key: string,
  labelKey: string,
  items: Item[],
  owner: string,
  colours: string[] = [],
): string {
  const [priceKey, formerKey] = [random.pick(PRICE_KEYS), random.pick(FORMER_KEYS)];
  const [isNested, isPaired, hasStock] = [random.chance(0.4), random.chance(0.25), random.chance(0.6)];
  const members = items.map(({ id, label, amount }, at) => {
    const prices = { [formerKey]: Number(amount) + (at % 2) * 10, [priceKey]: Number(amount) };
    return {
      id,
      code: `${labelKey.slice(0, 2)}-${id % 97}`,
      position: at + 1,
      ...(isPaired ? { traits: [{ name: labelKey, value: label }] } : { [labelKey]: label }),
      ...(isNested ? { pricing: prices } : prices),
      ...(hasStock && { inStock: true }),
      message: random.pick(['Ships today', 'Few left', 'New']),
    };
  });
  const outerKey = random.pick(['name', 'description', 'colorName', 'label']);
  const styles = colours.map((colour, at) => ({
    [outerKey]: colour,
    [key]: members.map((each) => ({ ...each, id: each.id + at })),
  }));
  const product = {
    name: owner,
    ...(styles.length > 0 ? { [random.pick(['colors', 'styles', 'choices'])]: styles } : { [key]: members }),
  };
  return `<script type="application/json">${JSON.stringify({ product })}</script>`;
}

function writeShopify(items: Item[], title: string): string {
  const variants = items.map(({ id, label, amount }) => ({
    id,
    option1: label,
    price: Number(amount) * 100,
    available: true,
  }));
  return `<script type="application/json">${JSON.stringify({ title, variants })}</script>`;
}

function writeWooCommerce(items: Item[], rate: number): string {
  const variations = items.map(({ id, label, amount }) => ({
    variation_id: id,
    attributes: { attribute_kind: label },
    display_price: Number(amount) * rate,
    is_in_stock: true,
  }));
  return `<form data-product_variations='${JSON.stringify(variations)}'></form>`;
}

/** Data that prices the variants and has no words for them. */
function writeCodes(random: Random, items: Item[], name: string): string {
  const offers = items.map(({ id, amount }) => ({ sku: String(id * 7), price: amount }));
  return random.chance(0.5)
    ? `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, offers })}</script>`
    : `<script>var skus = ${JSON.stringify(offers.map(({ sku, price }) => ({ sku, optionValue: `1${sku}`, price })))}</script>`;
}

function makePage(site: string): LabelledPage<Answer> {
  const random = new Random(site);
  const [name, [key, caption, values]] = [random.pick(NAMES), random.pick(DIMENSIONS)];
  const base = random.integer(12, 140);
  const toItems = (labels: string[], step: number): Item[] =>
    labels.map((label, at) => ({
      id: random.integer(10_000, 99_999),
      label,
      amount: (base + at * step).toFixed(2),
    }));
  const form = random.pick([
    'none',
    'none',
    'controls',
    'boxes',
    'boxes',
    'state',
    'state',
    'platform',
    'other currency',
    'codes',
    'ids',
  ]);
  const isUniform = /size|color/.test(key) && form !== 'boxes';
  const items = toItems(values.slice(0, random.integer(2, 6)), isUniform ? 0 : random.integer(3, 20));
  const named = random.chance(0.4)
    ? items.map((item) => ({ ...item, label: `${name} ${item.label}` }))
    : items;
  const hasColours = key === 'size' && (form === 'controls' || form === 'state') && random.chance(0.7);
  const colours = hasColours ? COLOURS.slice(random.integer(0, 4)) : [];
  const swatches = hasColours ? writeControls(random, 'Colour', toItems(colours, 0), false) : '';
  const controls = swatches + writeControls(random, caption, items, !isUniform && form !== 'state');
  const own = {
    controls,
    boxes: writeBoxes(
      random,
      named,
      random.pick(['formats', 'purchase', 'variants', 'row', 'buy-options']),
      random.chance(0.15),
    ),
    state:
      writeState(
        random,
        random.pick(['variants', 'skus', 'items', 'children', `${key}s`]),
        random.pick([key, 'label', 'name', 'title']),
        named,
        name,
        colours,
      ) + (random.chance(0.6) ? controls : ''),
    codes: writeCodes(random, items, name) + controls,
    ids: `<script>var product = ${JSON.stringify({ [random.pick(['variants', 'skus'])]: items.map(({ id, amount }) => ({ id, price: amount })) })}</script>`,
    platform: (random.chance(0.5) ? writeWooCommerce(items, 1) : writeShopify(items, name)) + controls,
    'other currency': writeWooCommerce(items, 4) + controls,
  }[form];
  const [otherCaption, otherValues] = random.pick(OTHER_CHOICES);
  const others = toItems(
    OTHERS.filter(() => random.chance(0.7)),
    random.integer(0, 9),
  );
  const decoys = [
    writeControls(random, otherCaption, toItems(otherValues, 0), false),
    writeBoxes(random, others, random.pick(['related', 'grid', 'row']), random.chance(0.9)),
    writeState(
      random,
      random.pick(['recommendations', 'products', 'items']),
      'name',
      others,
      random.pick(OTHERS),
    ),
    form === 'platform' || form === 'none'
      ? writeShopify(toItems(random.pick(DIMENSIONS)[2], 0), random.pick(OTHERS))
      : '',
  ].filter(() => random.chance(0.5));
  const { amount } = items[0]!;
  const query = form === 'ids' || (own && random.chance(0.2)) ? `?variant=${random.pick(items).id}` : '';
  const price = form === 'boxes' && random.chance(0.5) ? '' : `<p class="price">$${amount}</p>`;
  const body = `<title>${name}</title><main><h1>${name}</h1>${price}${own ?? ''}<button>Add to cart</button>${decoys.join('')}</main>`;
  const variants = (own ? items : []).flatMap((item) =>
    (hasColours
      ? colours.map((colour) => [colour, item.label])
      : [[form === 'ids' ? String(item.id) : item.label]]
    ).map((options) => ({
      options,
      amount: item.amount,
      availability: null,
    })),
  );
  return {
    site,
    page: { body: new TextEncoder().encode(body), url: `https://shop.example/p${query}` },
    answer: { id: site, file: '', name, amount, currency: 'USD', variants },
  };
}

export function makePages(): LabelledPage<Answer>[] {
  return Array.from({ length: PAGES }, (_, number) => makePage(`${MADE_UP}variants ${number}`));
}
