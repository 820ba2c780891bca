import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { card, learnt, NAME } from './pages.ts';
import { amountOf, pageOf, prices, REDESIGNS, reread, shops } from './shop.ts';

const redesigns = fc.subarray(Object.values(REDESIGNS), { minLength: 1 });

/** Tries `check` on many shops, each with its recipe, a new price and a redesign. */
function forEveryShop(check) {
  const property = fc.property(shops, prices, redesigns, (shop, cents, changes) => {
    fc.pre(cents !== shop.cents);
    const { recipe, offer } = learnt(pageOf(shop));
    expect(offer).toMatchObject({ amount: amountOf(shop.cents), currency: shop.locale.currency });
    check({
      shop,
      recipe,
      cents,
      redesign: (page) => changes.reduce((changed, change) => change(changed), page),
    });
  });
  return fc.assert(property, { seed: 4, numRuns: Number(process.env.RUNS ?? 40) });
}

const trusted = expect.stringMatching(/^(?:ok|repaired)$/);

describe('ordinary life raises no alarm', () => {
  it('a new price, among new prices and notices', () =>
    forEveryShop(({ shop, recipe, cents }) => {
      const page = pageOf({
        ...shop,
        cents,
        otherCents: 111,
        notice: '<p>Bestseller</p><p>Save $5.00 today</p>',
      });
      expect(reread(page, recipe)).toMatchObject({ status: 'ok', amount: amountOf(cents) });
    }));

  it('a sale begins and ends', () =>
    forEveryShop(({ shop, recipe }) => {
      const cents = shop.cents - 1500;
      const during = reread(pageOf({ ...shop, cents, wasCents: shop.cents }), recipe);
      expect(during).toMatchObject({
        status: 'ok',
        amount: amountOf(cents),
        listPrice: amountOf(shop.cents),
      });
      expect(reread(pageOf(shop), during.recipe)).toMatchObject({
        status: 'ok',
        amount: amountOf(shop.cents),
      });
    }));

  it('a sale that the data knows nothing of', () =>
    forEveryShop(({ shop, recipe }) => {
      const cents = shop.cents - 1500;
      const during = reread(
        pageOf({ ...shop, cents, wasCents: shop.cents, statedCents: shop.cents }),
        recipe,
      );
      expect(during).toMatchObject({ status: 'ok', amount: amountOf(cents) });
      expect(reread(pageOf(shop), during.recipe)).toMatchObject({
        status: 'ok',
        amount: amountOf(shop.cents),
      });
    }));

  it('the product sells out, loses its price and returns', () =>
    forEveryShop(({ shop, recipe, cents }) => {
      const priced = reread(pageOf({ ...shop, soldOut: true }), recipe);
      expect(priced).toMatchObject({
        status: 'ok',
        amount: amountOf(shop.cents),
        availability: 'out_of_stock',
      });
      const bare = reread(pageOf({ ...shop, soldOut: true, cents: null, otherCents: 111 }), priced.recipe);
      expect(bare).toMatchObject({ status: 'ok', amount: null, availability: 'out_of_stock' });
      const back = reread(pageOf({ ...shop, cents }), bare.recipe);
      expect(back).toMatchObject({ status: 'ok', amount: amountOf(cents), availability: 'in_stock' });
    }));

  it('the product was sold out when it was learnt', () =>
    forEveryShop(({ shop }) => {
      const { recipe, offer } = learnt(pageOf({ ...shop, soldOut: true, cents: null, hasExtra: false }));
      expect(offer.amount).toBeNull();
      expect(reread(pageOf(shop), recipe)).toMatchObject({ status: 'ok', amount: amountOf(shop.cents) });
    }));

  it('the recipe of an unchanged page stays as it is', () =>
    forEveryShop(({ shop, recipe }) => {
      expect(reread(pageOf(shop), recipe).recipe).toEqual(recipe);
    }));
});

describe('a redesign is repaired', () => {
  it('new markup, and from then on all is well', () =>
    forEveryShop(({ shop, recipe, cents, redesign }) => {
      const page = redesign(pageOf({ ...shop, cents }));
      const verdict = reread(page, recipe);
      expect(verdict).toMatchObject({ status: trusted, amount: amountOf(cents) });
      expect(reread(page, verdict.recipe)).toMatchObject({ status: 'ok', amount: amountOf(cents) });
    }));

  it('another template with other labels', () =>
    forEveryShop(({ shop, recipe, cents }) => {
      const page = pageOf({
        ...shop,
        cents,
        isRelabelled: true,
        markup: shop.markup === 'table' ? 'split' : 'table',
      });
      expect(reread(page, recipe)).toMatchObject({ status: trusted, amount: amountOf(cents) });
    }));

  it('the data is dropped', () =>
    forEveryShop(({ shop, recipe, cents, redesign }) => {
      fc.pre(shop.data.length > 0);
      const verdict = reread(redesign(pageOf({ ...shop, cents, data: [] })), recipe);
      expect(verdict).toMatchObject({ status: 'repaired', amount: amountOf(cents), support: 1 });
      expect(verdict.reason).toContain('no longer has the price');
    }));

  it('the data goes stale, and stays so', () =>
    forEveryShop(({ shop, recipe, cents, redesign }) => {
      fc.pre(shop.data.length > 0);
      const first = reread(redesign(pageOf({ ...shop, cents, statedCents: shop.cents })), recipe);
      expect(first).toMatchObject({ status: 'repaired', amount: amountOf(cents) });
      expect(first.reason).toContain('still gives the earlier price');
      const second = reread(
        redesign(pageOf({ ...shop, cents: cents + 7, statedCents: shop.cents })),
        first.recipe,
      );
      expect(second).toMatchObject({ status: 'ok', amount: amountOf(cents + 7) });
    }));

  it('a teaser for another product takes the price’s place', () =>
    forEveryShop(({ shop, recipe, cents }) => {
      const notice = card('Spare Filter', '$15.55') + card('Spare Lid', '$17.55');
      expect(reread(pageOf({ ...shop, cents, notice }), recipe)).toMatchObject({
        status: trusted,
        amount: amountOf(cents),
      });
    }));
});

describe('anything less is broken', () => {
  it('the price is removed, and other amounts remain or change', () =>
    forEveryShop(({ shop, recipe, redesign }) => {
      for (const otherCents of [0, 111]) {
        const page = pageOf({ ...shop, cents: null, otherCents });
        expect(reread(page, recipe).status).toBe('broken');
        expect(reread(redesign(page), recipe).status).toBe('broken');
      }
    }));

  it('the text and the data give two new prices', () =>
    forEveryShop(({ shop, recipe, cents }) => {
      fc.pre(shop.data.length > 0);
      const verdict = reread(pageOf({ ...shop, cents, statedCents: 70_000 }), recipe);
      expect(verdict.status).toBe('broken');
      expect(verdict.proposal.records[0].amount).toBe(amountOf(cents));
    }));

  it.each(['Brack Toaster', 'Orla Kettle 1.2 L', 'Orla Kettle Pro 1.7 L'])(
    'the address shows the %s',
    (name) =>
      forEveryShop(({ shop, recipe, cents }) => {
        const verdict = reread(pageOf({ ...shop, cents, name }), recipe);
        expect(verdict).toMatchObject({
          status: 'broken',
          reason: `The address now shows “${name}” instead of “${NAME}”.`,
        });
      }),
  );

  it('the address shows a category that lists the product', () =>
    forEveryShop(({ recipe }) => {
      const page = `<title>Kettles | Larkspur</title><h1>Kettles</h1>${card(NAME, '$44.50')}${card('Tarn Kettle', '$31.00')}`;
      expect(reread(page, recipe).status).toBe('broken');
    }));
});
