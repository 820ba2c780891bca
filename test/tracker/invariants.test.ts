import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { databaseFile } from '../../src/store/store.ts';
import { HOUR } from '../../src/time-units.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { CHALLENGE_PAGE, listPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';

const ITEMS = 8;
const PER_PAGE = 4;
const item = fc.integer({ min: 0, max: ITEMS - 1 });
const happening = fc.oneof(
  fc.record({ type: fc.constantFrom('reprice', 'slip', 'toggle'), item }),
  fc.record({ type: fc.constantFrom('second page fails', 'wall', 'accept', 'undo', 'restart', 'replay') }),
);

const EXTENTS = 'SELECT offer_id, first_at, last_at, present, unseen FROM offer_extents ORDER BY 1';
const EXTENTS_FROM_HISTORY = `
  SELECT offer_id, first_at, at AS last_at, listed AS present,
    EXISTS (SELECT 1 FROM offer_gaps WHERE offer_id = p.offer_id AND until_at IS NULL) AS unseen
  FROM prices p JOIN (SELECT offer_id, min(at) AS first_at, max(at) AS at FROM prices GROUP BY 1) USING (offer_id, at)
  ORDER BY 1`;

async function live(happenings, defer) {
  const [world, site] = [await openWorld({ defer }), await startSite(defer)];
  const goods = Array.from({ length: ITEMS }, (_, at) => ({ name: `Heron Drive H${at}`, price: 40 + at }));
  let today = {};
  /** By name: what the shop's pages show today, whether or not they can be fetched. */
  const shown = () =>
    goods
      .filter(({ isGone }) => !isGone)
      .map((good) => [
        good.name,
        (today.type === 'slip' && goods[today.item] === good ? 0.4 : good.price).toFixed(2),
      ]);
  const html = (text) => new Response(text, { headers: { 'content-type': 'text/html' } });
  site.put('/2', () =>
    today.type === 'second page fails'
      ? new Response('', { status: 503 })
      : html(listPage(shown().slice(PER_PAGE))),
  );
  const url = site.put('/1', () =>
    html(today.type === 'wall' ? CHALLENGE_PAGE : listPage(shown().slice(0, PER_PAGE), '/2')),
  );
  await world.tracker.sources.add({ url, kind: 'list' });
  const shownAt = new Map([[world.now(), new Map(shown())]]);

  for (const next of happenings) {
    const { review } = world.tracker;
    const refused = (error) => expect(error.message).toMatch(/no proposal|to undo/);
    if (next.type === 'accept') await review.acceptProposal(1).catch(refused);
    else if (next.type === 'undo') await review.undoRepair(1).catch(refused);
    else if (next.type === 'replay') await review.replay(1, { all: true, apply: true });
    else if (next.type === 'restart') await world.restart();
    else {
      today = next;
      if (next.type === 'reprice') goods[next.item].price += 1;
      if (next.type === 'toggle' && next.item > 1) goods[next.item].isGone = !goods[next.item].isGone;
      await world.advance(6 * HOUR);
      shownAt.set(world.now(), new Map(shown()));
    }
  }
  return { world, shownAt, shown };
}

test('whatever happens to a list, its history holds only what its pages showed, and no price is stale', async () => {
  const check = async (happenings) => {
    const cleanUps = [];
    const { world, shownAt, shown } = await live(happenings, (cleanUp) => cleanUps.unshift(cleanUp));
    for (const { at, name, amount } of world.store.offers.history(1)) {
      // A check that is asked for at once after another is dated a moment later.
      const page = shownAt.get([...shownAt.keys()].findLast((time) => time <= at));
      expect(amount, `${name} at ${at}`).toBe(page.get(name) ?? null);
    }
    const now = new Map(shown());
    const isBlocked = world.store.sources.get(1).status === 'blocked';
    const priced = world.store.offers
      .productIdsOf(1)
      .map((id) => productView(world.store, id, world.now()))
      .filter(({ best }) => best && !isBlocked);
    for (const { name, best } of priced) expect(best.amount, name).toBe(now.get(name));
    const database = new Sqlite(databaseFile(world.folder));
    expect(database.prepare(EXTENTS).all()).toEqual(database.prepare(EXTENTS_FROM_HISTORY).all());
    database.close();
    for (const cleanUp of cleanUps) await cleanUp();
  };
  const lives = fc.array(happening, { maxLength: 14, size: 'max' });
  await fc.assert(fc.asyncProperty(lives, check), { seed: 13, numRuns: 40 });
});
