import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { listings } from '../../src/tracker/products/views.ts';
import { heldSources } from '../../src/tracker/review/queue.ts';
import { fileOf } from '../support/files.ts';
import { CHALLENGE_PAGE, DRIVES, guidePage, listPage, productPage, unsurePage } from '../support/pages.ts';
import { openWorld, START, startSite, trackPage } from '../support/world.ts';

const PRICE = { kind: 'price' };
const typesOf = (world) => world.store.alerts.latest().map(({ type }) => type);
const statesOf = (world) =>
  listings(world.store, { sort: 'name' }, world.now()).listings.map(({ state }) => state);

describe('an unsure reading', () => {
  test('is held, with one alert, however often it is read', async () => {
    const { world, next, amounts } = await trackPage(unsurePage(), PRICE);
    await world.tracker.alerts.addRule({ sourceId: 1, condition: { type: 'below', amount: '500' } });
    expect(await next(unsurePage())).toBe('held');
    expect(await next(CHALLENGE_PAGE)).toBe('blocked');
    await world.restart();
    expect(await next(unsurePage('170.00'))).toBe('held');
    expect([amounts(), statesOf(world), typesOf(world)]).toEqual([[], [], ['held']]);
    expect(heldSources(world.store)).toMatchObject([{ source: { id: 1 }, recordCount: 1 }]);
    expect(heldSources(world.store)[0].runnersUp).not.toEqual([]);
    await world.tracker.review.acceptProposal(1);
    expect(world.store.alerts.latest().find(({ type }) => type === 'held').seen).toBe(true);
  });

  test('is settled by accepting it, which reads the held snapshots into history and can be undone', async () => {
    const { world, next, amounts } = await trackPage(unsurePage('174.50'), PRICE);
    await next(unsurePage('170.00'));
    await world.tracker.review.teach(1, { fields: { amount: { by: 'example', value: '170.00' } } });
    expect(world.store.offers.history(1).map(({ at }) => at)).toEqual([START, START + 6 * HOUR]);
    expect([await next(unsurePage('165.00')), amounts()]).toEqual(['ok', ['174.50', '170.00', '165.00']]);

    expect(await world.tracker.review.undoRepair(1)).toMatchObject({ status: 'held' });
    expect([amounts(), heldSources(world.store).length]).toEqual([[], 1]);
    expect(await world.tracker.review.acceptProposal(1)).toMatchObject({
      status: 'ok',
      healed: { length: 3 },
    });
    await world.restart();
    expect([await next(unsurePage('160.00')), heldSources(world.store)]).toEqual(['ok', []]);
    expect(world.store.alerts.openFor(1)).toEqual([]);
  });

  test('is not settled by learning the page again', async () => {
    const { world, amounts } = await trackPage(unsurePage(), PRICE);
    expect([(await world.tracker.review.teach(1, {})).status, amounts()]).toEqual(['held', []]);
  });

  test('is settled by tracking its preview', async () => {
    const { next, amounts } = await trackPage(unsurePage(), { ...PRICE, isConfirmed: true });
    expect([await next(unsurePage()), amounts().length]).toEqual(['ok', 1]);
  });

  test('is held when it comes by an import, and keeps its target and tags', async () => {
    const [world, site] = [await openWorld(), await startSite()];
    // Nothing says whether 18999 is pounds or pence.
    const url = site.put(
      '/a',
      '{"name":"Corvid NAS Drive 8TB","price":18999,"currency":"GBP"}',
      'application/json',
    );
    const file = fileOf(`Address,Target price,Tags\n${url},150,storage`);
    const { rows } = await world.tracker.transfer.importFile(file, { name: 'list.csv', allowLocal: true });
    expect(rows).toMatchObject([{ outcome: 'added', notes: [expect.stringContaining('unsure')] }]);
    await world.tracker.review.acceptProposal(1);
    expect(world.store.rules.coveringProduct(1)).toHaveLength(1);
    expect(listings(world.store, { tag: 'storage' }, world.now()).total).toBe(1);
  });

  test('of a guide whose zone is a guess shows no programme until the zone is set', async () => {
    const { world } = await trackPage(guidePage().replace('lang="en"', 'lang="es"'));
    expect([world.store.sources.get(1).status, world.store.guide.lineups.all()]).toEqual(['held', []]);
    const source = await world.tracker.sources.updateSource(1, { timezone: 'Europe/Madrid' });
    expect(source).toMatchObject({ status: 'ok', recordCount: 5 });
  });
});

describe('one item of a list whose price jumps', () => {
  const jumped = (other = '189.99') =>
    listPage(DRIVES.with(0, [DRIVES[0][0], '0.99']).with(1, [DRIVES[1][0], other]));
  const pricesOf = (world, offerId) => world.store.offers.changesOf(offerId).map(({ amount }) => amount);

  async function withJump() {
    const tracked = await trackPage(listPage());
    await tracked.world.tracker.alerts.addRule({ productId: 1, condition: { type: 'below', amount: '5' } });
    expect(await tracked.next(jumped('180.00'))).toBe('held');
    return tracked;
  }

  test('is held and unknown, while the others are recorded', async () => {
    const { world, next } = await withJump();
    expect([pricesOf(world, 1), pricesOf(world, 2)]).toEqual([['99.00'], ['189.99', '180.00']]);
    expect(statesOf(world).slice(0, 2)).toEqual(['not_checked', 'priced']);
    expect(await next(listPage())).toBe('ok');
    expect([pricesOf(world, 1), typesOf(world)]).toEqual([['99.00'], ['held']]);
    expect(statesOf(world)[0]).toBe('priced');
  });

  test('waits for a person, and is then dated from the first check that showed it', async () => {
    const { world, next } = await withJump();
    expect([await next(jumped('180.00')), await next(jumped('170.00'))]).toEqual(['held', 'held']);
    expect([pricesOf(world, 1), typesOf(world)]).toEqual([['99.00'], ['held']]);
    await world.tracker.review.acceptProposal(1);
    expect(world.store.offers.changesOf(1).slice(1)).toMatchObject([
      { at: START + 6 * HOUR, amount: '0.99' },
    ]);
    expect(await next(jumped('170.00'))).toBe('ok');
    expect([pricesOf(world, 2), typesOf(world)]).toEqual([
      ['189.99', '180.00', '170.00'],
      ['below', 'held'],
    ]);
  });

  test('does not silence trouble that stops the whole list', async () => {
    const { world, next } = await withJump();
    await next(CHALLENGE_PAGE);
    await next(CHALLENGE_PAGE);
    expect(typesOf(world)).toEqual(['blocked', 'held']);
  });

  test('can be accepted, and that can be undone', async () => {
    const { world } = await withJump();
    expect(await world.tracker.review.acceptProposal(1)).toMatchObject({ status: 'ok' });
    expect(pricesOf(world, 1)).toEqual(['99.00', '0.99']);
    expect(await world.tracker.review.undoRepair(1)).toMatchObject({ status: 'held' });
    expect([pricesOf(world, 1), pricesOf(world, 2)]).toEqual([['99.00'], ['189.99', '180.00']]);
  });
});

describe('a page that now shows another product', () => {
  const OTHER = productPage({ name: 'Ibis Memory Kit 32GB', price: '88.25' });

  test('is neither accepted, picked nor learned into the old history, and can be tracked separately', async () => {
    const { world, next, amounts } = await trackPage(productPage());
    const { review } = world.tracker;
    expect(await next(OTHER)).toBe('broken');
    const pick = { fields: { amount: { by: 'example', value: '88.25' } } };
    for (const repair of [
      () => review.acceptProposal(1),
      () => review.teach(1, pick),
      () => review.teach(1, {}),
    ]) {
      await expect(repair()).rejects.toMatchObject({ code: 'other_product' });
    }
    expect(await review.trackSeparately(1)).toMatchObject({
      id: 2,
      title: 'Ibis Memory Kit 32GB',
      status: 'ok',
    });
    expect(await review.trackSeparately(1)).toMatchObject({ id: 2 });
    expect(await world.advance(6 * HOUR)).toMatchObject([{ id: 2 }]);
    expect([amounts(), world.store.alerts.openFor(1), world.store.sources.counts().troubled]).toEqual([
      ['189.99'],
      [],
      0,
    ]);
  });

  test('is refused as a new address, unlike the same product in another shop’s words', async () => {
    const [{ world, site }, elsewhere] = [await trackPage(productPage()), await startSite()];
    const move = (shop, name, price) =>
      world.tracker.sources.updateSource(1, { url: shop.put('/moved', productPage({ name, price })) });
    await expect(move(site, 'Corvid NAS Drive 8TB Pro')).rejects.toMatchObject({ code: 'other_product' });
    await expect(move(elsewhere, 'Corvid NAS Drive 4TB')).rejects.toThrow(/another product/);
    await expect(move(elsewhere, 'Corvid NAS Drive 8TB Caddy', '39.50')).rejects.toThrow(/another product/);
    expect(await move(elsewhere, 'NAS Drive Corvid 8 TB, boxed', '185.00')).toMatchObject({ status: 'ok' });
  });
});

describe('a price that jumped', () => {
  const list = (price) => listPage(DRIVES.with(0, [DRIVES[0][0], price]));
  const amountsOf = (world) => world.store.offers.changesOf(1).map(({ amount }) => amount);

  test('is not confirmed by another odd price, by learning again, or by coming again after an undo', async () => {
    const { world, next } = await trackPage(list('99.00'));
    expect([await next(list('0.99')), await next(list('4.99'))]).toEqual(['held', 'held']);
    expect(await world.tracker.review.teach(1, {})).toMatchObject({ status: 'held' });
    await world.tracker.review.acceptProposal(1);
    await world.tracker.review.undoRepair(1);
    expect([await next(list('4.99')), amountsOf(world)]).toEqual(['held', ['99.00']]);
  });

  test('outlasts a refusal in the queue, and is accepted only as it was seen', async () => {
    const { world, next } = await trackPage(list('99.00'));
    await next(list('0.99'));
    expect(await next(() => new Response('', { status: 403 }))).toBe('blocked');
    const [{ checkId }] = heldSources(world.store);
    await next(list('9900.00'));
    await expect(world.tracker.review.acceptProposal(1, { checkId })).rejects.toThrow(/checked again/);
  });
});
