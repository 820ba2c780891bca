import { describe, expect, it } from 'vitest';
import { ADDRESS, learnt, NAME, productData, shopPage } from './pages.ts';
import { reread } from './shop.ts';

const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'USD', ...more });

describe('support', () => {
  it('is two for a jump that the data agrees with, and one without', () => {
    const withData = (price) =>
      shopPage(`<p class="price">$${price}</p>`, { head: productData(offer(price)) });
    expect(reread(withData('4450.00'), learnt(withData('44.50')).recipe)).toMatchObject({
      status: 'ok',
      support: 2,
    });
    const { recipe } = learnt(shopPage('<p class="price">$44.50</p>'));
    expect(reread(shopPage('<p class="price">$4450.00</p>'), recipe)).toMatchObject({
      status: 'ok',
      support: 1,
    });
  });
});

it('does not choose among amounts that a redesign leaves unmarked', () => {
  const { recipe } = learnt(shopPage('<span class="price">$44.50</span>'));
  const verdict = reread(shopPage('<ul><li><em>$33.00</em><li><u>$35.00</u><li><q>$47.00</q></ul>'), recipe);
  expect(verdict.status).toBe('broken');
  expect(verdict.proposal.runnersUp.map(({ value }) => value)).toContain('35.00');
});

it('does not take the former price when a redesign loses the real one', () => {
  const { recipe } = learnt(shopPage('<p><b class="old-price">$50.00</b> <b class="price">$44.50</b></p>'));
  expect(reread(shopPage('<section><i class="x">$50.00</i></section>'), recipe).status).toBe('broken');
});

it('is not led away by an amount that a redesign puts before the price', () => {
  const { recipe } = learnt(shopPage('<span class="cost">$44.50</span>'));
  const page = shopPage('<div class="price">$17.77</div><p>Steel</p><p>Quiet</p><p><i>$43.50</i></p>');
  const { status, amount } = reread(page, recipe);
  expect(status === 'broken' || amount === '43.50').toBe(true);
});

describe('identity', () => {
  const page = (name, more, head = '') =>
    shopPage('<p>$44.50</p>', { name, head: head + productData(offer(44.5), { name, ...more }) });

  it('survives a new name with the same number', () => {
    const { recipe } = learnt(page(NAME, { sku: 'K1' }));
    expect(reread(page('Orla Electric Kettle 1.7 L', { sku: 'K1' }), recipe).status).toBe('ok');
  });

  it('survives a reworded name at the same canonical address', () => {
    const canonical = `<link rel="canonical" href="${ADDRESS}">`;
    const { recipe } = learnt(page(NAME, {}, canonical));
    expect(reread(page(`NEW ${NAME}, steel`, {}, canonical), recipe).status).toBe('ok');
  });

  it('tells products of one name apart by their numbers', () => {
    const { recipe } = learnt(page(NAME, { gtin13: '4000000000013' }));
    expect(reread(page(NAME, { gtin13: '4000000000020' }), recipe).reason).toContain('another product');
  });
});

describe('data alone', () => {
  const api = (price, name = NAME) => JSON.stringify({ product: { name, price, currency: 'EUR' } });

  it('follows a JSON page, and notices when it stops giving the price', () => {
    const { recipe } = learnt(api(44.5));
    expect(reread(api(39), recipe)).toMatchObject({ status: 'ok', amount: '39.00', currency: 'EUR' });
    expect(reread(api(null), recipe).status).toBe('broken');
    expect(reread(api(39, 'Brack Toaster'), recipe).status).toBe('broken');
  });

  it('follows the variant in the address, whatever the text shows', () => {
    const page = (price) =>
      shopPage('<p>$44.50</p>', {
        head: productData([offer(44.5, { sku: 'A' }), offer(price, { sku: 'B' })]),
      });
    const url = `${ADDRESS}?sku=B`;
    const { recipe } = learnt(page(49), { url });
    expect(reread(page(47), recipe, url)).toMatchObject({ status: 'ok', amount: '47.00' });
    const withoutVariant = shopPage('<p>$44.50</p>', { head: productData([offer(44.5, { sku: 'A' })]) });
    expect(reread(withoutVariant, recipe, url)).toMatchObject({ status: 'ok', amount: null });
  });

  it('keeps to the variant in the address after its price has equalled the shown one', () => {
    const state = (price) =>
      `<script type="application/json">{"title":"${NAME}","variants":[{"id":7001,"price":"44.50"},{"id":7002,"price":"${price}"}]}</script>`;
    const page = (price) => shopPage('<p class="price">$44.50</p>', { head: state(price) });
    const url = `${ADDRESS}?variant=7002`;
    expect(reread(page('49.00'), learnt(page('44.50'), { url }).recipe, url)).toMatchObject({
      status: 'ok',
      amount: '49.00',
    });
  });

  it('takes over when the price leaves the text', () => {
    const { recipe } = learnt(shopPage('<p>$44.50</p>', { head: productData(offer(44.5)) }));
    expect(reread(shopPage('', { head: productData(offer(39)) }), recipe)).toMatchObject({
      status: 'repaired',
      amount: '39.00',
    });
  });

  it('does not take over with an amount that was never the price', () => {
    const head = productData(offer(37.08));
    const { recipe } = learnt(shopPage('<p>$37.08 ex VAT</p><p>$44.50</p>', { head }));
    expect(reread(shopPage('', { head }), recipe).status).toBe('broken');
  });
});

describe('the user’s own ways', () => {
  const page = (price = '44.50', member = '39.00') =>
    shopPage(
      `<p class="now">Price: <b>$${price}</b></p><table><tr><th>Club price</th><td class="club">$${member}</td></tr></table><p class="left">3 in stock</p>`,
    );

  it.each([
    { by: 'css', selector: '.club' },
    { by: 'label', label: 'Club price' },
    { by: 'cell', table: 0, column: 1, row: 0 },
    { by: 'pattern', pattern: 'Club price\\D+([\\d.]+)' },
    { by: 'example', value: '39' },
  ])('$by decides the amount, now and later', (amount) => {
    const { recipe, offer: first } = learnt(page(), { fields: { amount } });
    expect(first).toMatchObject({ amount: '39.00', currency: 'USD' });
    const second = reread(page('46.00', '41.00'), recipe);
    expect(second).toMatchObject({ status: 'ok', amount: '41.00' });
    expect(reread(page('46.00', '40.00'), second.recipe)).toMatchObject({ status: 'ok', amount: '40.00' });
    expect(reread(shopPage('<p class="now">Price: <b>$44.50</b></p>'), recipe).status).toBe('broken');
  });

  it('a JSONPath decides the amount', () => {
    const api = (net) => JSON.stringify({ name: NAME, price: 44.5, trade: { net } });
    const { recipe } = learnt(api(30.125), { fields: { amount: { by: 'jsonpath', path: '$.trade.net' } } });
    expect(recipe.profile.amount).toBe('30.125');
    expect(reread(api(31), recipe)).toMatchObject({ status: 'ok', amount: '31.00' });
  });

  it('every runner-up’s hint chooses it', () => {
    const source = shopPage('<s>$59.00</s> <b>$44.50</b>', {
      head: productData([offer(44.5, { sku: 'A' }), offer(49, { sku: 'B' })]),
    });
    const { runnersUp } = learnt(source);
    expect(runnersUp.map(({ value }) => value)).toContain('49.00');
    for (const { value, hint } of runnersUp) {
      const { recipe, offer: chosen } = learnt(source, { fields: { amount: hint } });
      expect(chosen.amount).toBe(value);
      expect(reread(source, recipe)).toMatchObject({ status: 'ok', amount: value });
    }
  });

  describe('a selector is judged too', () => {
    const { recipe } = learnt(shopPage('<p class="price">$44.50</p>'), {
      fields: { amount: { by: 'css', selector: '.product .price, .tile .price' } },
    });

    it('passes over a price that is now struck through', () => {
      const sale = shopPage('<s class="price">$44.50</s> <p class="price">$39.00</p>');
      expect(reread(sale, recipe)).toMatchObject({ status: 'ok', amount: '39.00' });
    });

    it('never slides to another product', () => {
      expect(reread(shopPage(''), recipe)).toMatchObject({
        status: 'broken',
        reason: expect.stringContaining('Your way'),
      });
    });

    it('is replaced when the other ways still find the price', () => {
      const verdict = reread(shopPage('<p class="cost">$39.00</p>'), recipe);
      expect(verdict).toMatchObject({ status: 'repaired', amount: '39.00' });
      expect(verdict.recipe.fields.amount).toBeUndefined();
    });

    it('is kept while the product is sold out', () => {
      const verdict = reread(shopPage('<p>Sold out</p>', { button: '' }), recipe);
      expect(verdict).toMatchObject({ status: 'ok', amount: null, recipe: { fields: recipe.fields } });
    });
  });

  it('the name and the stock state can be set', () => {
    const fields = {
      name: { by: 'css', selector: 'th' },
      availability: { by: 'example', value: '3 in stock' },
    };
    const { recipe } = learnt(page(), { fields });
    const verdict = reread(page().replace('3 in stock', 'Sold out'), recipe);
    expect(verdict).toMatchObject({ status: 'ok', name: 'Club price', availability: 'out_of_stock' });
  });

  it.each([
    [{ amount: { by: 'css', selector: '.nothing' } }, 'matches no text'],
    [{ amount: { by: 'css', selector: 'th' } }, 'is no price'],
    [{ availability: { by: 'css', selector: 'th' } }, 'does not say whether it is in stock'],
    [{ colour: { by: 'css', selector: 'th' } }, 'has no field'],
  ])('%j is refused', (fields, message) => {
    expect(() => learnt(page(), { fields })).toThrow(message);
  });
});

describe('a price in its usual place', () => {
  const page = (amount, terms = '') =>
    shopPage(`<p><span class="price">$${amount}</span> <small>${terms}</small></p>`);

  it.each([
    ['44.50', '', '37.08', 'ex. VAT'],
    ['44.50', 'inc. VAT', '37.08', 'excl. VAT'],
    ['37.08', 'ex. VAT', '44.50', 'inc. VAT'],
    ['44.50', '', '39.50', 'with code SPRING'],
    ['44.50', '', '29.50', 'with trade-in'],
    ['44.50', '', '80.00', 'for 2'],
  ])('is put to a person when $%s %s becomes $%s %s', (before, oldTerms, amount, terms) => {
    const verdict = reread(page(amount, terms), learnt(page(before, oldTerms)).recipe);
    expect(verdict).toMatchObject({ status: 'broken', reason: expect.stringContaining(terms) });
    const { recipe } = verdict.proposal;
    expect(reread(page('41.00', terms), { ...recipe, confidence: 1 })).toMatchObject({
      status: 'ok',
      amount: '41.00',
    });
  });

  it.each([
    ['44.50', '', '44.50', 'ex. VAT'],
    ['44.50', '', '39.50', 'inc. VAT'],
    ['44.50', '', '39.50', 'Save 11%'],
    ['37.08', 'ex. VAT', '35.00', 'ex. VAT'],
  ])('is trusted when $%s %s becomes $%s %s', (before, oldTerms, amount, terms) => {
    expect(reread(page(amount, terms), learnt(page(before, oldTerms)).recipe).amount).toBe(amount);
  });
});
