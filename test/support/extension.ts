import { productPage } from './pages.ts';

/** A product whose sizes share one address, and whose page shows only the price of the one that is selected. */
export function sizedPage(selected: string, price: string) {
  const options = ['1 TB', '2 TB', '4 TB'].map(
    (size) => `<option${size === selected ? ' selected' : ''}>${size}</option>`,
  );
  return productPage({ name: 'Heron Portable SSD', price, structured: false }).replace(
    '<button>Add to basket</button>',
    `<form><label for="size">Capacity</label><select id="size" name="capacity">${options.join('')}</select><button>Add to basket</button></form>`,
  );
}

export const LOGIN_PAGE = `<!doctype html><title>Sign in</title><main><h1>Sign in to see prices</h1>
  <form><input type="email" name="email"><input type="password" name="password"><button>Sign in</button></form>
  <p>Free delivery over £50.00</p></main>`;

/** The same product, with each size's price in its menu. */
export function pricedSizesPage(middle = '129.99') {
  return sizedPage('1 TB', '89.99')
    .replace('1 TB<', '1 TB – £89.99<')
    .replace('2 TB<', `2 TB – £${middle}<`)
    .replace('4 TB<', '4 TB – £249.99<');
}
