import { expect, onTestFinished, test, vi } from 'vitest';
import { installedBrowser } from '../../src/fetch/browser/installed.ts';
import { Gate } from '../../src/fetch/gate.ts';
import { learn } from '../../src/index.ts';
import { saysDecline } from '../../src/text/buttons.ts';
import { consentDialog } from '../support/long-lists.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

vi.setConfig({ testTimeout: 120_000 });

function render(url: string, options = {}, request = {}) {
  const gate = new Gate({ browser: installedBrowser() });
  onTestFinished(() => gate.close());
  return gate.on({ url, rendered: true, ...options }).fetch({ url, ...request });
}

const pressed = ({ requests }: { requests: string[] }) =>
  requests.filter((path) => path.startsWith('/pressed')).map(decodeURIComponent);

test.each([
  'Reject all',
  'Decline optional cookies',
  'Accept only necessary cookies',
  "I don't agree",
  'Alle ablehnen',
  'Nur notwendige Cookies',
  'Tout refuser',
  'Continuer sans accepter →',
  'Rechazar todas',
  'Rifiuta tutto',
  'Alles weigeren',
  'Odrzuć wszystkie',
  'Avböj alla',
  'Hylkää kaikki',
  'Tümünü Reddet',
  'Отклонить все',
  'ΑΠΌΡΡΙΨΗ ΌΛΩΝ',
  'すべて拒否する',
  '全部拒绝',
  '모두 거부',
  'رفض الكل',
])('"%s" declines', (label) => expect(saysDecline(label)).toBe(true));

test.each([
  '',
  'Accept all',
  'Accept cookies',
  'Allow',
  'I agree',
  'OK',
  'Continue',
  'Reject and subscribe',
  'Weiter',
  'Ablehnen und abonnieren',
  'Alle akzeptieren',
  'Cookies zulassen',
  'Tout accepter',
  'Souhlasím',
  '同意',
  'Settings',
])('"%s" does not', (label) => expect(saysDecline(label)).toBe(false));

test('a consent dialog is declined, and what it held back is read', async () => {
  const site = await startSite();
  const wall = `<div role="dialog">Wir verwenden Cookies. <button onclick="fetch('/pressed')">Alle akzeptieren</button>
    <button onclick="document.cookie = 'consent=no'; location.reload()">Alle ablehnen</button></div>`;
  const url = site.put(
    '/page',
    ({ headers }) =>
      new Response(headers.get('cookie') === 'consent=no' ? productPage() : wall, {
        headers: { 'content-type': 'text/html; charset=utf-8' },
      }),
  );
  expect(learn(await render(url)).records).toMatchObject([{ amount: '189.99' }]);
  expect(pressed(site)).toEqual([]);
});

test("a dialog in another site's frame, or in a shadow tree, is declined", async () => {
  const [site, other] = [await startSite(), await startSite()];
  const dialog = consentDialog('Accept all', 'Reject all');
  const frame = other.put('/dialog', dialog).replace('127.0.0.1', 'localhost');
  await render(site.put('/framed', `${productPage()}<iframe src="${frame}"></iframe>`));
  await render(site.put('/shadow', `<div><template shadowrootmode="open">${dialog}</template></div>`));
  expect([pressed(other), pressed(site)]).toEqual([['/pressed?Reject all'], ['/pressed?Reject all']]);
});

test('nothing else is pressed: no acceptance, link, form, or "Decline" that is not about consent', async () => {
  const site = await startSite();
  const others = `<div class="cookies">Cookies <a href="/pressed">Reject all</a>
      <form action="/pressed"><button>Reject all</button></form></div>
    <div role="dialog">An offer for your bicycle <button onclick="fetch('/pressed')">Decline</button></div>
    <button onclick="fetch('/pressed')">Reject</button><button onclick="fetch('/pressed')">Load more</button>`;
  await render(
    site.put('/page', productPage() + others + consentDialog('Accept all', 'OK', 'Reject and pay')),
  );
  expect(pressed(site)).toEqual([]);
});

test.each([
  ['.a { display: none } .b { text-decoration: line-through }', '189.99'],
  ['.c { display: none } .a { text-decoration: line-through }', '149.00'],
  [
    '.b { text-decoration: line-through } main { visibility: hidden } h1, .a, .b { visibility: visible }',
    '99.00',
  ],
])('a linked style sheet that says %s makes the price %s', async (sheet, amount) => {
  const site = await startSite();
  site.put('/site.css', sheet, 'text/css');
  const page = `<!doctype html><link rel="stylesheet" href="/site.css"><title>Corvid Drive</title><main><h1>Corvid Drive</h1>
    <p class="price a">£99.00</p><p class="price b">£149.00</p><p class="price c">£189.99</p><button>Add to basket</button></main>`;
  const rendered = await render(site.put('/page', page, 'text/html; charset=utf-8'));
  expect(learn(rendered, 'price').records).toMatchObject([{ amount }]);
});

test("the browser asks in the source's language", async () => {
  const url = (await startSite()).put(
    '/page',
    ({ headers }) =>
      new Response(`${headers.get('accept-language')} <script>document.write(navigator.language)</script>`, {
        headers: { 'content-type': 'text/html' },
      }),
  );
  expect((await render(url, { language: 'de-AT' })).body.toString()).toMatch(/de-AT,de;q=0.9 .*>de-AT</);
});

test("in the browser too, a followed link's redirect heeds the robots.txt of its target", async () => {
  const [site, other] = [await startSite(), await startSite()];
  other.put('/robots.txt', 'User-agent: *\nDisallow: /private', 'text/plain');
  const follow = (path: string) =>
    render(
      site.put('/link', () => Response.redirect(other.put(path, '<p>arrived'))),
      {},
      { isFollowedLink: true },
    );
  await expect(follow('/private')).rejects.toThrow(/robots.txt/);
  expect(other.requests).toEqual(['/robots.txt']);
  expect(await follow('/open')).toMatchObject({ url: other.address('/open') });
});
