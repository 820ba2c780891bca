import { Server as ProxyServer } from 'proxy-chain';
import { expect, onTestFinished, test } from 'vitest';
import type { ServiceName } from '../../src/alerts/services/index.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { desktopNotices } from '../../src/tracker/alerts/desktop.ts';
import { destinationViews } from '../../src/tracker/alerts/destinations.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, trackPage } from '../support/world.ts';
import { startMailServer, startReceiver } from './receivers.ts';

/** One destination under test, and a sound webhook beside it that takes only trouble. */
async function withDestination(service: ServiceName, settings: Record<string, string>) {
  const lines: string[] = [];
  const world = await openWorld({ settings: { log: (line: string) => lines.push(line) } });
  const other = await startReceiver();
  const { id } = await world.tracker.alerts.addDestination({ service, settings, name: 'Mine' });
  await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: other.url },
    topics: ['trouble'],
  });
  return {
    world,
    id,
    lines,
    other,
    raise: (message: string) =>
      world.store.alerts.raise({ sourceId: null, type: 'drop', message, at: world.now() }),
    warnings: () => world.store.alerts.latest().filter(({ type }) => type === 'undelivered'),
    pass: async (count: number, step: number) => {
      for (let done = 0; done < count; done++) await world.advance(step);
    },
  };
}

async function withMail(
  answerTo: (address: string) => number | undefined,
  to = 'me@home.example, you@home.example',
) {
  const asked: string[] = [];
  const server = await startMailServer({
    onRcptTo({ address }, _, done) {
      const responseCode = answerTo(address);
      asked.push(address);
      done(responseCode ? Object.assign(new Error('Not now'), { responseCode }) : undefined);
    },
  });
  const got = () => server.mails.map(({ subject, recipients }) => `${subject} > ${recipients.join(' ')}`);
  return { ...(await withDestination('email', { ...server.settings, security: 'none', to })), asked, got };
}

test('a recipient that is rejected is told of, fails the test, and gets what it missed once corrected', async () => {
  const { world, id, raise, pass, asked, got, warnings, other } = await withMail((address) =>
    address.startsWith('you') ? 550 : undefined,
  );
  raise('first');
  raise('second');
  await pass(5, HOUR);
  expect(got()).toEqual(['first > me@home.example', 'second > me@home.example']);
  expect(asked).toHaveLength(4);
  expect(warnings()).toMatchObject([{ message: expect.stringContaining('you@home.example (550 Not now)') }]);
  expect(other.messages()).toEqual([warnings()[0]!.message]);
  await expect(world.tracker.alerts.testDestination(id)).rejects.toThrow('you@home.example (550');

  await world.restart();
  await world.tracker.alerts.updateDestination(id, {
    settings: { to: 'me@home.example, they@home.example' },
  });
  await pass(2, HOUR);
  expect(got().slice(3)).toEqual(['first > they@home.example', 'second > they@home.example']);
});

test('a recipient that is put off gets the mail later, and the others do not get it twice', async () => {
  let isGreylisted = true;
  const { world, id, raise, pass, got, warnings } = await withMail(
    (address) => (isGreylisted && !address.startsWith('me') ? 451 : undefined),
    'me@home.example, You@Bücher.example',
  );
  raise('first');
  await pass(2, MINUTE);
  await world.tracker.alerts.removeDestination(id);
  await world.tracker.alerts.restoreDestination(id);
  isGreylisted = false;
  await pass(5, HOUR);
  expect([got(), warnings()]).toEqual([
    ['first > me@home.example', expect.stringMatching(/^first > You@\S+$/)],
    [],
  ]);
});

test('a wrong password is tried once', async () => {
  const { settings, logins } = await startMailServer();
  const { raise, pass, warnings } = await withDestination('email', {
    ...settings,
    security: 'none',
    password: 'wrong',
  });
  raise('first');
  await pass(5, DAY);
  expect([logins.length, warnings().length]).toEqual([1, 1]);
});

test.each([302, 303])(
  'a webhook that answers %i gets each alert once, and the user hears of it once a week',
  async (status) => {
    const receiver = await startReceiver();
    receiver.answer = () => Response.redirect('https://results.example/echo?id=1', status);
    const { world, id, raise, pass, warnings } = await withDestination('webhook', { url: receiver.url });
    raise('first');
    raise('second');
    await pass(5, HOUR);
    expect(receiver.messages()).toEqual(['first', 'second']);
    expect(warnings()).toMatchObject([
      { message: expect.stringContaining('redirect to results.example'), open: false },
    ]);
    expect(await world.tracker.alerts.testDestination(id)).toContain('Check that it arrived');
    await pass(8, DAY);
    expect(warnings()).toHaveLength(1);
    raise('third');
    await pass(1, HOUR);
    expect(warnings()).toHaveLength(2);
  },
);

test.each([
  [302, (url: string) => `${url.replace('http:', 'https:')}hook`],
  [302, (url: string) => url.replace('http:', 'https:')],
  [302, () => '/hook/'],
  [302, () => '/users/sign_in'],
  [303, () => '/login?next=%2Fhook'],
  [302, () => 'https://auth.home.example/?rd=hook'],
  [302, () => 'https://id.example/oauth2/authorize?client_id=1'],
  [301, () => '/elsewhere'],
  [307, () => '/elsewhere'],
])('a redirect (%i) that means "not here" is no delivery', async (status, locationOf) => {
  const receiver = await startReceiver();
  receiver.answer = () => new Response(null, { status, headers: { location: locationOf(receiver.url) } });
  const { world, raise, pass, other } = await withDestination('webhook', { url: `${receiver.url}hook` });
  raise('first');
  expect(await world.tracker.alerts.deliverAlerts()).toMatchObject([
    { waiting: 1, error: expect.stringContaining('redirects') },
  ]);
  expect(receiver.received).toHaveLength(1);
  await pass(3, HOUR);
  expect(other.messages()).toEqual([expect.stringContaining('have not reached “Mine”')]);
  receiver.answer = () => new Response('ok');
  receiver.received.length = 0;
  await pass(2, HOUR);
  expect(receiver.messages()).toEqual(['first']);
});

test.each([
  ['long', () => new Response('x'.repeat(3_000_000))],
  [
    'endless',
    () => new Response(new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from('x')) })),
  ],
  ['damaged', () => new Response('not gzip', { headers: { 'content-encoding': 'gzip' } })],
])('a 200 whose body is %s is a delivery', async (_, answer) => {
  const receiver = Object.assign(await startReceiver(), { answer });
  const { raise, pass, lines } = await withDestination('webhook', { url: receiver.url });
  raise('first');
  await pass(3, HOUR);
  expect([receiver.messages(), lines]).toEqual([['first'], []]);
});

test.each([
  ['discord', 404],
  ['discord', 401],
  ['slack', 410],
  ['webhook', 410],
] as const)('%s is left alone after a %i, until it is changed', async (service, status) => {
  const receiver = await startReceiver();
  receiver.answer = ({ path }) => new Response('', { status: path.startsWith('/deleted') ? status : 200 });
  const { world, id, raise, pass, warnings, other } = await withDestination(service, {
    url: `${receiver.url}deleted`,
  });
  raise('first');
  await pass(2, DAY);
  await world.restart();
  raise('second');
  await pass(2, 30 * DAY);
  expect([receiver.received.length, other.received.length]).toEqual([1, 1]);
  expect(warnings()).toMatchObject([{ open: true, route: '/settings' }]);

  await world.tracker.alerts.updateDestination(id, { settings: { url: `${receiver.url}new` } });
  await pass(1, 0);
  expect([receiver.received.length, warnings()]).toMatchObject([3, [{ open: false }]]);
});

test('Telegram is followed to a chat’s new id, which is remembered', async () => {
  const receiver = await startReceiver();
  receiver.answer = ({ body }) =>
    body.chat_id === '-5'
      ? Response.json({ ok: false, parameters: { migrate_to_chat_id: -1_001_234_567_890 } }, { status: 400 })
      : Response.json({ ok: true });
  const { raise, pass } = await withDestination('telegram', {
    server: receiver.url,
    token: '1:abc',
    chat: '-5',
  });
  raise('first');
  raise('second');
  await pass(1, 0);
  expect(receiver.received.map(({ body }) => body.chat_id)).toEqual([
    '-5',
    '-1001234567890',
    '-1001234567890',
  ]);
});

test('a destination that stays dead is told of once for each spell, in the inbox, the log and at the others', async () => {
  const receiver = await startReceiver();
  const { raise, pass, warnings, other, lines } = await withDestination('webhook', {
    url: `${receiver.url}hunter2secret`,
  });
  for (const spell of [1, 2]) {
    receiver.answer = ({ path }) => Response.json({ error: `no ${path}` }, { status: 500 });
    raise('cheap');
    await pass(3, 15 * MINUTE);
    expect(warnings()).toHaveLength(spell - 1);
    await pass(6, HOUR);
    expect([warnings().length, other.received.length, warnings()[0]!.open]).toEqual([spell, spell, true]);
    receiver.answer = () => new Response('ok');
    await pass(1, HOUR);
    expect(warnings()[0]!.open).toBe(false);
  }
  expect(new Set(receiver.messages())).toEqual(new Set(['cheap']));
  expect(lines).toHaveLength(receiver.received.length - 2);
  expect(lines[0]).toMatch(
    /^2026-06-10T09:15:00.000Z Delivery to destination 2 \(Mine\) failed: .* 500: no \/•••\.$/,
  );
});

test('an alert that is refused again and again is given up, and the user is told though others get through', async () => {
  const receiver = await startReceiver();
  receiver.answer = ({ body }) => new Response('', { status: body.message === 'odd' ? 400 : 200 });
  const { world, id, raise, pass, other } = await withDestination('webhook', { url: receiver.url });
  raise('odd');
  for (let round = 0; round < 8; round++) {
    raise('fine');
    await pass(1, HOUR);
  }
  expect(receiver.messages().filter((message) => message === 'odd')).toHaveLength(5);
  expect(other.messages()).toEqual([expect.stringContaining('answered 400')]);
  await pass(1, 8 * DAY);
  raise('fine');
  await pass(1, 0);
  expect(world.store.outbox.count(id)).toBe(0);
});

test('a notification that the system fails is tried again, and told of if that lasts', async () => {
  const { world, raise, other, pass } = await withDestination('webhook', {
    url: (await startReceiver()).url,
  });
  const show = async (fault?: string) => {
    const { notices, alertIds } = desktopNotices(world.store, world.now());
    if (alertIds.length > 0) await world.tracker.alerts.recordShownOnDesktop(alertIds, fault);
    return notices.map(({ body }) => body);
  };
  raise('cheap');
  expect([await show('not allowed'), await show('not allowed')]).toEqual([['cheap'], []]);
  expect(destinationViews(world.store)[0]!.error).toContain('not allowed');
  for (let hour = 0; hour < 3; hour++) {
    await pass(1, HOUR);
    await show('not allowed');
  }
  expect(other.messages()).toEqual([expect.stringContaining('Desktop')]);
  await pass(1, HOUR);
  expect([await show(), await show(), destinationViews(world.store)[0]!.error]).toEqual([
    ['cheap'],
    [],
    null,
  ]);
});

test('a webhook gets the amount, currency, shop and previous price', async () => {
  const [{ world, next }, { url, received }] = [await trackPage(productPage()), await startReceiver()];
  await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  await world.tracker.alerts.addDestination({ service: 'webhook', settings: { url } });
  await next(productPage({ price: '199.00' }));
  await next(productPage({ price: '150.00' }));
  expect(received.map(({ body }) => body)).toMatchObject([
    { amount: '150.00', currency: 'GBP', shop: world.store.sources.get(1).site, previousAmount: '199.00' },
  ]);
});

test.each([
  [{ url: 'pover://user@hunter2' }, 204, 3, 'knows no such'],
  [{ url: 'pover://user@hunter2' }, 424, 3, 'answered 424'],
  [{ key: 'home' }, 424, 1, 'could not reach all'],
])('Apprise with %j that answers %i has not delivered', async (settings, status, tries, reason) => {
  const receiver = await startReceiver();
  receiver.answer = () => new Response(null, { status });
  const { world, raise, pass } = await withDestination('apprise', { server: receiver.url, ...settings });
  raise('first');
  await pass(3, HOUR);
  expect(receiver.received).toHaveLength(tries);
  expect(destinationViews(world.store)[1]).toMatchObject({
    waiting: 1,
    error: expect.stringContaining(reason),
  });
});

test('email goes through the proxy', async () => {
  const [{ mails, settings }, asked] = [await startMailServer(), [] as string[]];
  const proxy = new ProxyServer({
    host: '127.0.0.1',
    port: 0,
    prepareRequestFunction({ hostname, port }) {
      asked.push(`${hostname}:${port}`);
      return { ipFamily: 4 };
    },
  });
  await proxy.listen();
  onTestFinished(() => proxy.close(true));
  // Only the proxy can look `localhost` up, so it is taken for a public name.
  const { tracker } = await openWorld({
    settings: { resolve: () => Promise.reject(new Error('no such name')) },
  });
  await tracker.settings.setProxy(`http://127.0.0.1:${proxy.port}`);
  const { id } = await tracker.alerts.addDestination({
    service: 'email',
    settings: { ...settings, host: 'localhost', security: 'none' },
  });
  await tracker.alerts.testDestination(id);
  expect([asked, mails.length]).toEqual([[`localhost:${settings.port}`], 1]);
});
