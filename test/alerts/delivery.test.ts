import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { AlertType } from '../../src/alerts/alert.ts';
import { runQuery } from '../../src/sql/query.ts';
import { databaseFile } from '../../src/store/store.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { desktopNotices } from '../../src/tracker/alerts/desktop.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, trackPage } from '../support/world.ts';
import { startReceiver } from './receivers.ts';

const DESKTOP = 1;

async function withWebhook() {
  const [world, receiver] = [await openWorld(), await startReceiver()];
  const { id } = await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: `${receiver.url}hunter2secret` },
  });
  const raise = (message: string, type: AlertType = 'drop') =>
    world.store.alerts.raise({ sourceId: null, type, message, at: world.now() });
  return { world, receiver, id, raise };
}

test('each destination gets the topics that it takes, with the check that raised them', async () => {
  const [{ world, next }, { url, received }] = [await trackPage(productPage()), await startReceiver()];
  await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: `${url}rules` },
    topics: ['rules'],
  });
  await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: `${url}trouble` },
    topics: ['trouble'],
  });
  await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: `${url}off` },
    enabled: false,
  });
  await next(productPage({ price: '150.00' }));
  await next(productPage({ price: null }));
  expect(received.map(({ path, body }) => `${path} ${body.type as string}`)).toEqual([
    '/rules lowest',
    '/trouble broken',
  ]);

  const revision = world.store.revision();
  await world.advance(MINUTE);
  expect(world.store.revision()).toBe(revision);
});

test('an outage is retried with backoff, across a restart, and holds up no other destination', async () => {
  const [{ world, receiver, raise }, other] = [await withWebhook(), await startReceiver()];
  await world.tracker.alerts.addDestination({ service: 'webhook', settings: { url: other.url } });
  receiver.answer = () => new Response('', { status: 503 });
  raise('first');
  raise('second');
  const triedAt = [];
  for (let minute = 0; minute <= 15; minute++) {
    await world.advance(minute === 0 ? 0 : MINUTE);
    if (receiver.received.splice(0).length > 0) triedAt.push(minute);
  }
  expect(triedAt).toEqual([0, 1, 3, 7, 15]);

  await world.restart();
  receiver.answer = () => new Response(null, { status: 204 });
  await world.advance(30 * DAY);
  await world.advance(DAY);
  expect([receiver.messages(), other.messages()]).toEqual([
    ['first', 'second'],
    ['first', 'second'],
  ]);
});

test.each([
  ['seconds', () => new Response('', { status: 429, headers: { 'retry-after': '600' } })],
  [
    'a date',
    () => new Response('', { status: 503, headers: { 'retry-after': 'Wed, 10 Jun 2026 09:10:00 GMT' } }),
  ],
  ["Telegram's body", () => Response.json({ ok: false, parameters: { retry_after: 600 } }, { status: 429 })],
])('a wait that is asked for in %s is kept', async (_, answer) => {
  const { world, receiver, raise } = await withWebhook();
  receiver.answer = answer;
  raise('first');
  const counts = [];
  for (const minutes of [0, 9, 1]) {
    await world.advance(minutes * MINUTE);
    counts.push(receiver.received.length);
  }
  expect(counts).toEqual([1, 1, 2]);
});

test('an alert that the service refuses holds up no other', async () => {
  const { world, receiver, raise, id } = await withWebhook();
  receiver.answer = ({ body }) => new Response('', { status: body.message === 'odd' ? 400 : 200 });
  raise('odd');
  raise('fine');
  await world.advance(0);
  await world.advance(1000);
  expect([receiver.messages(), world.store.outbox.count(id)]).toEqual([['odd', 'fine'], 1]);
});

test('ticks that overlap send an alert once', async () => {
  const { world, receiver, raise } = await withWebhook();
  raise('first');
  await Promise.all([world.advance(0), world.advance(0), world.tracker.alerts.deliverAlerts()]);
  expect(receiver.messages()).toEqual(['first']);
});

test('closing lets a message that is on its way arrive, so it is not repeated', async () => {
  const { world, receiver, raise } = await withWebhook();
  raise('first');
  await Promise.all([world.tracker.alerts.deliverAlerts(), world.restart()]);
  expect(receiver.messages()).toEqual(['first']);
  await world.advance(HOUR);
  expect(receiver.messages()).toEqual(['first']);
});

test('quiet hours hold alerts until they end, in their own zone; a reminder lapses', async () => {
  const { world, receiver, raise, id } = await withWebhook();
  // It is 05:00 in New York.
  await world.tracker.alerts.setQuietHours({ from: '10pm', until: '7:00', timezone: 'America/New_York' });
  raise('cheap');
  raise('starts soon', 'programme_reminder');
  await world.advance(2 * HOUR - 1);
  expect([receiver.messages(), desktopNotices(world.store, world.now()).notices]).toEqual([[], []]);
  await world.advance(1);
  expect([receiver.messages(), world.store.outbox.count(id)]).toEqual([['cheap'], 0]);
  expect(desktopNotices(world.store, world.now()).notices).toMatchObject([{ body: 'cheap' }]);
});

test('the desktop shows what is unread, leads to its item, and sums up a flood', async () => {
  const { world, next } = await trackPage(productPage());
  const show = async () => {
    const { notices, alertIds } = desktopNotices(world.store, world.now());
    await world.tracker.alerts.recordShownOnDesktop(alertIds);
    return notices;
  };
  const raise = () =>
    world.store.alerts.raise({ sourceId: 1, type: 'drop', message: 'cheap', at: world.now() })!;
  await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  await next(productPage({ price: '150.00' }));
  await world.tracker.alerts.markAlertsSeen([raise()]);
  expect(await show()).toMatchObject([{ title: 'New lowest price', route: '/prices/1' }]);
  await world.tracker.alerts.testDestination(DESKTOP);
  expect([await show(), world.store.alerts.latest().length]).toMatchObject([[{ title: 'Tidemark test' }], 2]);
  Array.from({ length: 4 }, raise);
  expect(await show()).toMatchObject([{ body: 'There are 4 new alerts.', route: '/alerts' }]);
});

test('secrets stay through an edit, and show in neither the API nor a query', async () => {
  const { world, receiver, id } = await withWebhook();
  await world.tracker.alerts.updateDestination(id, { name: 'Home', settings: { token: 'hunter2token' } });
  await world.tracker.alerts.testDestination(id);
  expect(receiver.received).toMatchObject([
    { path: '/hunter2secret', headers: { authorization: 'Bearer hunter2token' } },
  ]);

  const reply = await (await fetch(new URL('api/alerts/channels', await world.serve()))).text();
  const rows = JSON.stringify(
    await runQuery('SELECT * FROM alert_channels', { file: databaseFile(world.folder) }),
  );
  for (const shown of [reply, rows]) {
    expect(shown).toContain('Home');
    expect(shown).not.toContain('hunter2');
  }
});

test.skipIf(process.platform === 'win32')('the key to the secrets is private to the user', async () => {
  const { world } = await withWebhook();
  expect(statSync(join(world.folder, 'secret.key')).mode & 0o077).toBe(0);
});

test('without its key a destination asks for its secrets again, and then gets what waited', async () => {
  const { world, receiver, raise, id } = await withWebhook();
  rmSync(join(world.folder, 'secret.key'));
  raise('first');
  expect(await world.tracker.alerts.deliverAlerts()).toMatchObject([
    { error: expect.stringContaining('enter them again') },
  ]);
  await world.tracker.alerts.updateDestination(id, { settings: { url: receiver.url } });
  await world.advance(0);
  expect(receiver.messages()).toEqual(['first']);
});

test.each([
  [{}, 'The Webhook setting “url” is needed.'],
  [
    { url: 'ftp://127.0.0.1/hunter2' },
    'The Webhook setting “url” must be an address that starts with https:// or http://.',
  ],
  [{ url: 'http://127.0.0.1/', token: 'a\r\nb' }, 'The Webhook setting “token” must be plain letters'],
  [{ address: 'http://127.0.0.1/' }, 'The settings of Webhook are: url, token.'],
])('refuses the settings %j', async (settings, message) => {
  const { tracker } = await openWorld();
  await expect(
    tracker.alerts.addDestination({ service: 'webhook', settings: settings as Record<string, string> }),
  ).rejects.toThrow(message);
});

test('a removed destination leaves the database, and comes back with its secret and what it had still to get', async () => {
  const { world, receiver, id, raise } = await withWebhook();
  raise('waiting');
  await world.tracker.alerts.removeDestination(id);
  expect(world.store.destinations.find(id)).toBeUndefined();

  await world.tracker.alerts.restoreDestination(id);
  await world.advance(0);
  expect(receiver.received).toMatchObject([{ path: '/hunter2secret', body: { message: 'waiting' } }]);
  await expect(world.tracker.alerts.restoreDestination(id)).rejects.toThrow('cannot be brought back');
});

test('a destination that is turned off keeps what was waiting, and gets it once it is on again', async () => {
  const { world, receiver, id, raise } = await withWebhook();
  const turn = async (enabled: boolean) => {
    for (const destination of [DESKTOP, id])
      await world.tracker.alerts.updateDestination(destination, { enabled });
    await world.restart();
    await world.advance(HOUR);
    return [receiver.messages(), desktopNotices(world.store, world.now()).notices.map(({ body }) => body)];
  };
  raise('waiting');
  expect(await turn(false)).toEqual([[], []]);
  raise('while off');
  expect(await turn(true)).toEqual([['waiting'], ['waiting']]);
});
