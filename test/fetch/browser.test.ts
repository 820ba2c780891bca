import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../../src/fetch/browser/chromium.ts';
import { installedBrowser } from '../../src/fetch/browser/installed.ts';
import { DAY } from '../../src/time-units.ts';
import { having } from '../support/needs.ts';
import { productPage, scriptedPage } from '../support/pages.ts';
import { openWorld, startSite, temporaryFolder } from '../support/world.ts';

const html = (text: string, headers = {}) =>
  new Response(text, { headers: { 'content-type': 'text/html', ...headers } });

function render(url: string, { settings = {}, ...request } = {}) {
  const browser = installedBrowser(settings);
  onTestFinished(browser.close);
  return browser.render({ url, network: 'loopback', proxy: undefined, headers: {}, cookies: [], ...request });
}

test('a page that needs JavaScript is rendered, and its source remembers that', async () => {
  const [world, site] = [await openWorld({ settings: { browser: installedBrowser() } }), await startSite()];
  site.put('/data', productPage());
  expect(await world.tracker.sources.add({ url: site.put('/app', scriptedPage('/data')) })).toMatchObject({
    status: 'ok',
  });
  site.put('/data', productPage({ price: '174.50' }));
  await world.advance(DAY);
  expect(world.store.offers.history(1).map(({ amount }) => amount)).toEqual(['189.99', '174.50']);
  expect(site.requests.filter((path) => path === '/app')).toHaveLength(3);
});

test("cookies go both ways, and the source's headers go to its own origin only", async () => {
  const [home, other] = [await startSite(), await startSite()];
  const keys: Record<string, string | null> = {};
  const location = other.put('/script', (request) => ((keys.other = request.headers.get('x-key')), html('')));
  home.put('/hop', () => new Response(null, { status: 302, headers: { location } }));
  const url = home.put('/page', (request) => {
    keys.home = request.headers.get('x-key');
    return html(`<p>${request.headers.get('cookie')}</p><script src="/hop"></script>`, {
      'set-cookie': 'new=2; HttpOnly',
    });
  });
  const answer = await render(url, { headers: { 'x-key': 'secret' }, cookies: ['old=1; Path=/'] });
  expect(answer.html).toContain('<p>old=1</p>');
  expect(answer.cookies.toSorted()).toEqual(['new=2; Path=/; HttpOnly', 'old=1; Path=/']);
  expect(keys).toEqual({ home: 'secret', other: null });
});

test('a public page cannot make the browser reach loopback', async () => {
  const [site, upstream] = [await startSite(), await startSite()];
  const inner = site.put('/inner', 'private');
  // The "public" page comes from a proxy on loopback, so nothing leaves this machine.
  upstream.put(
    '/page',
    `<p>outer</p><script src="${inner}"></script><iframe src="${inner}"></iframe>
    <script>fetch('${inner}').catch(() => {}); new WebSocket('${inner.replace('http', 'ws')}')</script>`,
  );
  const settings = { resolve: () => Promise.reject(new Error('no such name')) };
  const answer = await render('http://shop.example/page', {
    settings,
    network: 'public',
    proxy: upstream.address('/'),
  });
  expect(answer.html).toContain('<p>outer</p>');
  expect(site.requests).toEqual([]);
});

test('a script that never ends is stopped at the time limit', async () => {
  const url = (await startSite()).put('/page', '<script>for (;;);</script>');
  await expect(render(url, { settings: { limits: { seconds: 1, megabytes: 1 } } })).rejects.toThrow(
    /limit of 1 seconds/,
  );
});

test('with no Chromium, it says that it needs one', async () => {
  vi.stubEnv('TIDEMARK_CHROMIUM', 'no-such-browser');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(render((await startSite()).address('/'))).rejects.toThrow(/needs JavaScript, and so Chromium/);
});

describe.runIf(having('root', process.getuid?.() === 0))('as root', () => {
  /** Renders through a script that notes each start of Chromium, and then runs `check`. */
  async function startsOfChromium(check: string) {
    const folder = temporaryFolder();
    const [program, log] = [join(folder, 'chromium'), join(folder, 'log')];
    const script = `#!/bin/sh
      case "$*" in *--no-sandbox*) sandbox=off ;; *) sandbox=on ;; esac
      echo "$(id -u) $(id -G) $sandbox$ROOTS_SECRET" >> ${log}
      ${check}
      exec ${findChromium()} "$@"`;
    writeFileSync(program, script, { mode: 0o755 });
    chmodSync(folder, 0o777);
    vi.stubEnv('TIDEMARK_CHROMIUM', program).stubEnv('ROOTS_SECRET', 'hush');
    onTestFinished(() => void vi.unstubAllEnvs());
    const url = (await startSite()).put('/page', '<script>document.write(6 * 7)</script>');
    expect((await render(url)).html).toContain('42');
    return readFileSync(log, 'utf8').trim().split('\n');
  }

  test("Chromium runs as nobody, in its sandbox, without root's environment", async () => {
    expect((await startsOfChromium(''))[0]).toBe('65534 65534 on');
  });

  test('where the sandbox cannot start, it is still nobody that runs the scripts', async () => {
    expect(await startsOfChromium('[ $sandbox = off ] || exit 1')).toEqual([
      '65534 65534 on',
      '65534 65534 off',
    ]);
  });
});
