// One product, sold in several sizes, as each kind of shop writes it.
import { jsonLd } from '../pages.ts';

export interface Size {
  id: number;
  label: string;
  price: number;
  gtin: string;
  isSoldOut?: boolean;
}

export const NAME = 'Tern Rooibos Tea';
export const SAMPLE: Size = { id: 70104, label: '50 g', price: 3.2, gtin: '4006381333931' };
export const SMALL: Size = { id: 70101, label: '250 g', price: 8.5, gtin: '5012345678900' };
export const MEDIUM: Size = { id: 70102, label: '500 g', price: 15.25, gtin: '5901234123457' };
export const LARGE: Size = { id: 70103, label: '1 kg', price: 27.75, gtin: '4012345678901' };
export const SIZES = [SMALL, MEDIUM, LARGE];

export const script = (data: unknown): string =>
  `<script type="application/json">${JSON.stringify(data)}</script>`;
const slug = ({ label }: Size): string => label.replace(' ', '');
const pounds = ({ price }: Size): string => `£${price.toFixed(2)}`;
const remark = ({ isSoldOut }: Size): string => (isSoldOut ? ' – Sold out' : '');

function keyed(sizes: Size[], write: (size: Size) => unknown): object {
  return Object.fromEntries(sizes.map((size) => [size.id, write(size)]));
}

function stated(size: Size): object {
  const availability = `https://schema.org/${size.isSoldOut ? 'OutOfStock' : 'InStock'}`;
  const shippingDetails = { shippingRate: { value: size.price > 10 ? 4 : 2, currency: 'GBP' } };
  return {
    '@type': 'Product',
    name: `${NAME} ${size.label}`,
    sku: `T${size.id}`,
    size: size.label,
    gtin13: size.gtin,
    offers: { price: size.price, priceCurrency: 'GBP', availability, shippingDetails },
  };
}

export const FORMS = {
  hasVariant: (sizes) => jsonLd({ '@type': 'ProductGroup', name: NAME, hasVariant: sizes.map(stated) }),
  isVariantOf: (sizes) =>
    jsonLd([
      { '@type': 'ProductGroup', '@id': '#tea', name: NAME },
      ...sizes.map((size) => ({ ...stated(size), isVariantOf: { '@id': '#tea' } })),
    ]),
  Shopify: (sizes) =>
    script({
      title: NAME,
      variants: sizes.map(({ id, label, price, gtin, isSoldOut }) => ({
        id,
        option1: label,
        price: price * 100,
        barcode: gtin,
        available: !isSoldOut,
      })),
    }),
  WooCommerce(sizes) {
    const variations = sizes.map((size) => ({
      variation_id: size.id,
      attributes: { attribute_pa_weight: slug(size) },
      display_price: size.price,
      is_in_stock: !size.isSoldOut,
    }));
    const options = sizes.map((size) => `<option value="${slug(size)}">${size.label}</option>`);
    return `<form data-product_variations='${JSON.stringify(variations)}'><select name="attribute_pa_weight">${options.join('')}</select></form>`;
  },
  Magento(sizes) {
    const options = sizes.map(({ id, label }) => ({ id: id % 100, label, products: [String(id)] }));
    const onSale = sizes.filter(({ isSoldOut }) => !isSoldOut).map(({ id }) => [id % 100, [id]]);
    return script({
      jsonConfig: {
        attributes: { 140: { id: '140', code: 'weight', options } },
        optionPrices: keyed(sizes, ({ price }) => ({ finalPrice: { amount: price } })),
        salable: { 140: Object.fromEntries(onSale) },
      },
    });
  },
  PrestaShop(sizes) {
    const combinations = keyed(sizes, ({ id, label, price, gtin, isSoldOut }) => ({
      attributes_values: { 4: label },
      attributes: [id % 100],
      price: price / 1.25 - 6,
      quantity: isSoldOut ? 0 : 9,
      ean13: gtin,
    }));
    return `<script>var combinations = ${JSON.stringify(combinations)}; var productBasePriceTaxExcl = 6; var taxRate = 25;</script>`;
  },
  Salesforce: (sizes) =>
    script({
      name: NAME,
      variationAttributes: [
        { id: 'weight', values: sizes.map(({ id, label }) => ({ value: `W${id}`, name: label })) },
      ],
      variants: sizes.map(({ id, price, isSoldOut }) => ({
        productId: id,
        price,
        orderable: !isSoldOut,
        variationValues: { weight: `W${id}` },
      })),
    }),
  'app state': (sizes) =>
    script({
      product: {
        name: NAME,
        variants: sizes.map(({ id, label, price, gtin, isSoldOut }) => ({
          id,
          size: label,
          price: { value: price },
          ean: gtin,
          inStock: !isSoldOut,
        })),
      },
    }),
  'a menu': (sizes) =>
    `<label>Size</label><select name="size">${sizes.map((size) => `<option value="${size.id}">${size.label} – ${pounds(size)}${remark(size)}</option>`).join('')}</select>`,
  'radio buttons': (sizes) =>
    `<fieldset><legend>Size</legend>${sizes.map((size) => `<label><input type="radio" name="size" value="${slug(size)}">${size.label} (${pounds(size)})${remark(size)}</label>`).join('')}</fieldset>`,
  boxes: (sizes) =>
    `<div class="size-options">${sizes.map((size) => `<div class="box"><h3>${size.label}</h3><p>${pounds(size)}</p>${size.isSoldOut ? '<p>Sold out</p>' : ''}</div>`).join('')}</div>`,
} satisfies Record<string, (sizes: Size[]) => string>;

export type Form = keyof typeof FORMS;

export function productPage(price: string, choices: string): string {
  return `<!doctype html><html lang="en"><title>${NAME}</title><main><h1>${NAME}</h1><p class="price">${price}</p>
    <div>${choices}</div><button>Add to basket</button><p>A red tea with no caffeine.</p></main>`;
}

/** The page shows the price of its first size. */
export function teaPage(form: Form, sizes: Size[] = SIZES): string {
  return productPage(pounds(sizes[0]!), FORMS[form](sizes));
}
