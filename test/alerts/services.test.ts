import { describe, expect, test } from 'vitest';
import type { ServiceName } from '../../src/alerts/services/index.ts';
import { openWorld, START } from '../support/world.ts';
import { MAIL_PASSWORD, startMailServer, startReceiver } from './receivers.ts';

const MARKUP = 'Dysk „Żubr” <!channel> @everyone [deal](x) *8TB* & more';
const LINK = 'https://shop.example/a_b?c=1&d=2';
const SECRET = 'hunter2secret';

const SETTINGS = {
  ntfy: (server: string) => ({ server: `${server}push`, topic: SECRET, token: 'tk_abc' }),
  gotify: (server: string) => ({ server: `${server}push/`, token: SECRET }),
  telegram: (server: string) => ({ server, token: `123:${SECRET}`, chat: '-100' }),
  discord: (server: string) => ({ url: `${server}api/webhooks/1/${SECRET}?thread_id=5` }),
  slack: (server: string) => ({ url: `${server}services/T/B/${SECRET}` }),
  apprise: (server: string) => ({ server, url: `pover://user@${SECRET}` }),
  webhook: (server: string) => ({ url: `${server.replace('//', '//me:p%40ss@')}hook?key=${SECRET}` }),
};
const WEB_SERVICES = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];

async function deliver(
  service: ServiceName,
  settings: Record<string, string>,
  messages: string[],
  url = LINK,
) {
  const world = await openWorld();
  await world.tracker.alerts.addDestination({ service, settings });
  for (const message of messages)
    world.store.alerts.raise({ sourceId: null, type: 'below', at: START, message, url });
  return world.tracker.alerts.deliverAlerts();
}

test.each([
  [
    'ntfy',
    '/push/',
    { authorization: 'Bearer tk_abc' },
    { topic: SECRET, title: 'Target price reached', message: MARKUP, priority: 4, click: LINK },
  ],
  [
    'gotify',
    '/push/message',
    { 'x-gotify-key': SECRET },
    {
      title: 'Target price reached',
      message: `${MARKUP}\n${LINK}`,
      priority: 8,
      extras: {
        'client::display': { contentType: 'text/plain' },
        'client::notification': { click: { url: LINK } },
      },
    },
  ],
  [
    'telegram',
    `/bot123:${SECRET}/sendMessage`,
    {},
    {
      chat_id: '-100',
      text: `Target price reached\n${MARKUP}\n${LINK}`,
      link_preview_options: { is_disabled: true },
    },
  ],
  [
    'discord',
    `/api/webhooks/1/${SECRET}?thread_id=5&wait=true`,
    {},
    {
      content: `**Target price reached**\nDysk „Żubr” \\<!channel\\> \\@everyone \\[deal\\](x) \\*8TB\\* & more\n<${LINK}>`,
      allowed_mentions: { parse: [] },
      flags: 4,
    },
  ],
  [
    'slack',
    `/services/T/B/${SECRET}`,
    {},
    {
      text: 'Target price reached\nDysk „Żubr” &lt;!channel&gt; @everyone [deal](x) *8TB* &amp; more\nhttps://shop.example/a_b?c=1&amp;d=2',
      mrkdwn: false,
      unfurl_links: false,
      unfurl_media: false,
    },
  ],
  [
    'apprise',
    '/notify/',
    {},
    {
      urls: `pover://user@${SECRET}`,
      title: 'Target price reached',
      body: `${MARKUP}\n${LINK}`,
      type: 'warning',
      format: 'text',
    },
  ],
  [
    'webhook',
    `/hook?key=${SECRET}`,
    { authorization: `Basic ${btoa('me:p@ss')}` },
    {
      id: 1,
      type: 'below',
      title: 'Target price reached',
      message: MARKUP,
      url: LINK,
      at: '2026-06-10T09:00:00.000Z',
      sourceId: null,
      productId: null,
      amount: null,
      currency: null,
      shop: null,
      previousAmount: null,
    },
  ],
] as const)('%s gets its own format, with page text as text', async (service, path, headers, body) => {
  const { url, received } = await startReceiver();
  await deliver(service, SETTINGS[service](url), [MARKUP]);
  expect(received).toMatchObject([
    { method: 'POST', path, headers: { ...headers, 'content-type': 'application/json' } },
  ]);
  expect(received[0]!.body).toEqual(body);
});

test.each([
  ['ntfy', 'message', 4095, (text: string) => Buffer.byteLength(text)],
  ['telegram', 'text', 4096, (text: string) => text.length],
  ['discord', 'content', 2000, (text: string) => text.length],
  ['slack', 'text', 4000, (text: string) => text.length],
] as const)(
  '%s gets every one of many long alerts, within its limit',
  async (service, member, limit, sizeOf) => {
    const { url, received } = await startReceiver();
    const fillers = ['&', '*', '界', '"', '😀'].map((sign) => sign.repeat(5000));
    const messages = Array.from({ length: 60 }, (_, index) => `item${index} ${fillers[index] ?? 'is cheap'}`);
    await deliver(service, SETTINGS[service](url), messages, `${LINK}${'&'.repeat(660)}`);
    const texts = received.map(({ body }) => body[member] as string);
    expect(Math.max(...texts.map(sizeOf))).toBeLessThanOrEqual(limit);
    expect(Math.max(...received.map(({ bytes }) => bytes))).toBeLessThan(8192);
    expect(texts.join(' ').match(/item\d+/g)).toEqual(messages.map((message) => message.split(' ')[0]));
  },
);

test.each(WEB_SERVICES)("a failure of %s gives the service's reason, and no secret", async (service) => {
  const receiver = await startReceiver();
  receiver.answer = ({ path }) => Response.json({ error: `no ${path} for ${SECRET}` }, { status: 404 });
  const [destination] = await deliver(service, SETTINGS[service](receiver.url), ['Cheap']);
  expect(destination!.error).toMatch(/answered 404: no .* for •••\.$/);
  expect(JSON.stringify(destination)).not.toContain(SECRET);
});

test('a link that is not a web address is left out, and so is a login', async () => {
  const { url, received } = await startReceiver();
  for (const link of ['javascript:alert(1)', 'https://me:pass@shop.example/'])
    await deliver('webhook', { url }, ['Cheap'], link);
  expect(received.map(({ body }) => body.url)).toEqual([null, 'https://shop.example/']);
});

describe('email', () => {
  test('arrives as plain text, and page text adds no header', async () => {
    const { mails, logins, settings } = await startMailServer();
    const to = 'me@home.example, you@home.example';
    await deliver('email', { ...settings, to, security: 'none' }, [`${MARKUP}\r\nBcc: other@home.example`]);
    const text = `${MARKUP} Bcc: other@home.example`;
    expect(logins).toEqual(['me']);
    expect(mails).toMatchObject([
      { recipients: to.split(', '), from: { name: 'Tidemark', address: 'me@home.example' }, subject: text },
    ]);
    expect([mails[0]!.text?.trim(), mails[0]!.html]).toEqual([`${text}\n${LINK}`, undefined]);
  });

  test('text that looks like an encoded word is not decoded in the subject', async () => {
    const { mails, settings } = await startMailServer();
    await deliver('email', { ...settings, security: 'none' }, ['Drive =?utf-8?Q?free?= is cheap']);
    expect(mails[0]!.subject).toBe('Drive = ?utf-8?Q?free?= is cheap');
  });

  test('many alerts are one email', async () => {
    const { mails, settings } = await startMailServer();
    await deliver('email', { ...settings, security: 'none' }, ['a', 'b', 'c', 'd']);
    expect(mails).toMatchObject([{ subject: '4 alerts from Tidemark' }]);
  });

  test.each([
    ['offers no encryption', { disabledCommands: ['STARTTLS'] }, /STARTTLS/],
    ['has a certificate that cannot be trusted', {}, /certificate/],
  ])('the password is kept from a server that %s', async (_, options, reason) => {
    const { logins, settings } = await startMailServer(options);
    const [destination] = await deliver('email', settings, ['Cheap']);
    expect([destination!.error, logins]).toEqual([expect.stringMatching(reason), []]);
  });

  test('a wrong password is told, and not quoted', async () => {
    const { settings } = await startMailServer();
    const [destination] = await deliver(
      'email',
      { ...settings, security: 'none', password: `${MAIL_PASSWORD}s` },
      ['Cheap'],
    );
    expect(destination).toMatchObject({ waiting: 1, error: expect.stringContaining('535 ••• is wrong') });
  });
});
