import { describe, expect, test } from 'vitest';
import { withSparklines } from '../../src/cli/sparkline.ts';
import { HOUR } from '../../src/time-units.ts';
import type { PointSource } from '../../src/tracker/products/point-source.ts';
import { listings, productView } from '../../src/tracker/products/views.ts';
import { DRIVES, listPage, productPage } from '../support/pages.ts';
import { START, trackPage } from '../support/world.ts';

const atHour = (hours: number, offerId = 1) => ({ offerId, at: START + hours * HOUR });
const bare = (price: string) => productPage({ price, structured: false });

function marked({ snapshot }: PointSource) {
  const runs = snapshot!.outline.blocks.flatMap((block) => block.runs);
  return runs.filter(({ field }) => field === 'amount' || field === 'name').map(({ text }) => text.trim());
}

async function trackPrices(...prices: string[]) {
  const tracked = await trackPage(productPage({ price: prices[0] }));
  for (const price of prices.slice(1)) await tracked.next(productPage({ price }));
  const { world } = tracked;
  return { ...tracked, tracker: world.tracker, view: (id = 1) => productView(world.store, id, world.now()) };
}

describe('an excluded point', () => {
  test('counts in no low, average or change until it is brought back', async () => {
    const { tracker, world, view } = await trackPrices('200.00', '2.00', '190.00', '190.00');
    await tracker.products.excludePoint(atHour(9));
    expect(view()).toMatchObject({
      lowest: { amount: '190.00' },
      average30: null,
      change: { from: '200.00' },
      excluded: [{ ...atHour(6), amount: '2.00' }],
    });
    expect(view().offers[0]!.spans[1]).toMatchObject({ state: 'excluded', amount: null });
    expect(withSparklines(world.store.offers.history(1), '')).toMatch(/█+·+▁ +190\.00 +200\.00/);

    await tracker.products.includePoint(atHour(7));
    expect(view()).toMatchObject({ lowest: { amount: '2.00' }, excluded: [] });
    await expect(tracker.products.includePoint(atHour(7))).rejects.toThrow('is not excluded');
    await expect(tracker.products.excludePoint(atHour(-1))).rejects.toThrow('had not been seen');
  });

  test('is no best price for as long as the page shows it, and no longer', async () => {
    const { tracker, world, next, view } = await trackPrices('200.00', '2.00');
    await tracker.products.excludePoint(atHour(6));
    await next(productPage({ price: '2.00', soldOut: true }));
    await next(productPage({ price: '2.00' }));
    expect(view()).toMatchObject({ best: null, state: 'excluded', lastAmount: '200.00' });
    expect(listings(world.store, { only: 'in_stock' }, world.now()).total).toBe(0);

    await next(productPage({ price: '3.00' }));
    await next(productPage({ price: '2.00' }));
    expect(view().best?.amount).toBe('2.00');
  });

  test('is not the low that a rule measures from', async () => {
    const { tracker, world, next } = await trackPrices('200.00', '2.00', '200.00');
    await tracker.products.excludePoint(atHour(6));
    await tracker.alerts.addRule({ productId: 1, condition: { type: 'lowest' } });
    await next(productPage({ price: '180.00' }));
    expect(world.store.alerts.latest()[0]?.message).toMatch(/the lowest so far, under .*200\.00/);
  });

  test('is not the price that a jump is measured from', async () => {
    const { world, next } = await trackPage(bare('200.00'));
    await next(bare('2.00'));
    await world.tracker.review.acceptProposal(1);
    await world.tracker.products.excludePoint(atHour(6));
    expect([await next(bare('2.00')), await next(bare('199.00'))]).toEqual(['ok', 'ok']);
  });

  test('stays excluded through a merge and a split', async () => {
    const { tracker, site, view } = await trackPrices('200.00', '2.00', '190.00');
    await tracker.sources.add({ url: site.put('/other', productPage({ price: '195.00' })) });
    await tracker.products.excludePoint(atHour(6));
    await tracker.products.mergeProducts(2, [1]);
    expect(view(2).lowest?.amount).toBe('190.00');
    expect(view(await tracker.products.splitOffer(2, 1)).excluded).toHaveLength(1);
  });
});

describe('a point leads to its snapshot', () => {
  test('on a product page', async () => {
    const { tracker } = await trackPrices('200.00', '180.00', '180.00', '190.00');
    const source = await tracker.products.pointSource(atHour(13));
    expect(source).toMatchObject({
      change: { amount: '180.00' },
      snapshot: { at: atHour(6).at, isMarked: true },
    });
    expect(marked(source)).toContain('£180.00');
  });

  test('far down a later page of a list, with that item alone marked', async () => {
    const many = Array.from({ length: 150 }, (_, index): [string, string] => [
      `Linnet Cable Mark ${index}`,
      `${20 + index}.50`,
    ]);
    const { world, site, next } = await trackPage(listPage());
    const url = site.put('/second', listPage(many));
    await next(listPage(DRIVES, url));
    const source = await world.tracker.products.pointSource(atHour(6, DRIVES.length + 141));
    expect(source.snapshot?.url).toBe(url);
    expect(marked(source)).toEqual(['Linnet Cable Mark 140', '£160.50']);
  });
});
