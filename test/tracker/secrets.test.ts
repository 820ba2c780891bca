import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { destinationViews } from '../../src/tracker/alerts/destinations.ts';
import { networkSummary } from '../../src/tracker/settings/network.ts';
import { requestOf } from '../../src/store/request-settings.ts';
import { startReceiver } from '../alerts/receivers.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

const page = (price: string, headers = {}) =>
  new Response(productPage({ price }), { headers: { 'content-type': 'text/html', ...headers } });
const memberPage = ({ headers }: Request) =>
  page(headers.has('x-key') || headers.has('cookie') ? '150.00' : '189.99');
const noNames = { resolve: () => Promise.reject(new Error('no such name')) };

describe.each([
  ['missing', (file: string) => rmSync(file), /secret\.key in the data folder is missing/],
  ['another', (file: string) => writeFileSync(file, randomBytes(32)), /secret\.key .* is another key/],
  ['empty', (file: string) => writeFileSync(file, ''), /secret\.key .* cannot be read/],
])('while the key is %s', (_, spoil, cause) => {
  const failure = { status: 'failed', reason: expect.stringMatching(cause) };

  /** Gives the step that puts the key back. */
  function loseKey({ folder }: { folder: string }) {
    const file = join(folder, 'secret.key');
    const key = readFileSync(file);
    spoil(file);
    return () => writeFileSync(file, key);
  }

  test("a source's headers are kept, and its screen opens", async () => {
    const request = { headers: { 'x-key': 'member' } };
    const { world } = await trackPage(memberPage, { request });
    const address = await world.serve();
    const putBack = loseKey(world);
    expect(() => requestOf(world.store, 1)).toThrow(cause);
    expect(await (await fetch(`${address}api/sources/1`)).json()).toMatchObject({
      request: { isLocked: true },
    });
    putBack();
    expect(requestOf(world.store, 1)).toEqual(request);
  });

  test('a check fails in place of reading the public price, and an edit erases nothing', async () => {
    const request = { headers: { 'x-key': 'member' } };
    const { world, next, amounts } = await trackPage(memberPage, { request });
    const putBack = loseKey(world);
    expect(await world.advance(DAY)).toMatchObject([failure]);
    await world.tracker.sources.updateSource(1, { title: 'Renamed' });
    expect(await world.tracker.sources.add({ url: world.store.sources.get(1).url })).toMatchObject({ id: 1 });
    putBack();
    expect(await next(memberPage)).toBe('ok');
    loseKey(world);
    await world.tracker.sources.updateSource(1, { request });
    expect(await next(memberPage)).toBe('ok');
    expect(amounts()).toEqual(['150.00']);
  });

  test('a site with cookies is not asked without them, and other sites go on', async () => {
    const resolve = async () => [{ address: '127.0.0.1', family: 4 }];
    const [world, site] = [await openWorld({ settings: { resolve } }), await startSite()];
    const at = (name: string, url: string) => ({ url: url.replace('127.0.0.1', name) });
    await world.tracker.sources.addAll([
      at(
        'one.example',
        site.put('/one', () => page('150.00', { 'set-cookie': 'member=1' })),
      ),
      at('two.example', site.put('/two', productPage())),
    ]);
    site.put('/one', memberPage);
    const putBack = loseKey(world);
    expect(await world.advance(DAY)).toMatchObject([failure, { status: 'ok' }]);

    // The second site's new cookie is sealed with a key that is about to be overwritten.
    site.put('/two', () => page('189.99', { 'set-cookie': 'visit=1' }));
    await world.advance(DAY);
    putBack();
    await world.restart();
    expect(await world.advance(DAY)).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
    expect(world.store.offers.history(1)).toMatchObject([{ amount: '150.00' }]);
  });

  test('nothing goes round the proxy, until it is set again', async () => {
    const [world, proxy] = [await openWorld({ settings: noNames }), await startSite()];
    proxy.put('/drive', productPage());
    await world.tracker.settings.setProxy(proxy.address('/'));
    await world.tracker.sources.add({ url: 'http://shop.example/drive' });
    loseKey(world);
    expect(await world.advance(DAY)).toMatchObject([failure]);
    expect(networkSummary(world.store).proxyFault).toMatch(cause);
    await world.tracker.settings.setProxy(proxy.address('/'));
    expect(await world.advance(DAY)).toMatchObject([{ status: 'ok' }]);
  });

  test('a destination says why it cannot send, and an edit keeps its secrets', async () => {
    const [world, receiver] = [await openWorld(), await startReceiver()];
    const { id } = await world.tracker.alerts.addDestination({
      service: 'ntfy',
      settings: { server: `${receiver.url}old/`, topic: 'prices', token: 'hunter2' },
    });
    const putBack = loseKey(world);
    expect(destinationViews(world.store)[1].error).toMatch(cause);
    await world.tracker.alerts.updateDestination(id, { settings: { server: receiver.url } });
    world.store.alerts.raise({ sourceId: null, type: 'drop', message: 'first', at: world.now() });
    await world.advance(0);
    expect(receiver.received).toEqual([]);
    putBack();
    await world.advance(DAY);
    expect(receiver.received).toMatchObject([{ path: '/', headers: { authorization: 'Bearer hunter2' } }]);
  });

  test('the app has another lasting address, and then its old one again', async () => {
    const world = await openWorld();
    const token = async () => new URL(await world.serve()).pathname;
    const first = await token();
    const putBack = loseKey(world);
    const standIn = await token();
    expect(standIn).not.toBe(first);
    expect(await token()).toBe(standIn);
    putBack();
    expect(await token()).toBe(first);
  });
});

test('a new login replaces cookies whose key is gone, and the key has no copy until then', async () => {
  const refuse = () => Promise.reject(new Error('not needed'));
  const browser = { show: async () => ['member=1; Path=/'], render: refuse, close: async () => {} };
  const [world, site] = [await openWorld({ settings: { browser } }), await startSite()];
  const url = site.put('/page', memberPage);
  await world.tracker.settings.logIn(url);
  await world.tracker.settings.logIn(url);
  await world.tracker.sources.add({ url });
  expect(readdirSync(world.folder).filter((name) => name.includes('key'))).toEqual(['secret.key']);

  rmSync(join(world.folder, 'secret.key'));
  await world.tracker.settings.logIn(url);
  expect(await world.advance(DAY)).toMatchObject([{ status: 'ok' }]);
  expect(world.store.offers.history(1)).toMatchObject([{ amount: '150.00' }]);
});
