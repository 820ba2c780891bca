import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/api/app.ts';
import { keepPort } from '../../src/api/desktop-port.ts';
import { serveApp } from '../../src/api/server.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';

const ORIGIN = 'moz-extension://0b8a6a5e-5c1f-4b0e-9d55-2f3c1a7e9b10';

/** Does what the extension does with a code. */
async function pairWith(code: string) {
  const [address, secret] = code.split('#');
  const preflight = await fetch(`${address}pair`, { method: 'OPTIONS', headers: { origin: ORIGIN } });
  expect(preflight.headers.get('access-control-allow-origin')).toBe(ORIGIN);
  const response = await fetch(`${address}pair`, {
    method: 'POST',
    headers: { origin: ORIGIN, 'content-type': 'application/json' },
    body: JSON.stringify({ code: secret, name: 'Firefox on Linux' }),
  });
  expect(await response.json()).toEqual({ token: expect.any(String) });
}

test('the desktop app opens its port for a pairing, and says when it cannot', async () => {
  const world = await openWorld();
  const rival = await listenOnLoopback(() => new Response('another program'));
  onTestFinished(keepPort(world, rival.port));
  const ask = async (path: string, method = 'GET') =>
    (await createApp(world).fetch(new Request(`app://screens/api/browsers${path}`, { method }))).json();
  await ask('/pairing', 'POST');
  expect((await ask('')).portFault).toContain('it is in use');
  await rival.close();
  await pairWith((await ask('/pairing', 'POST')).code);
  expect(await ask('')).toEqual({
    portFault: null,
    browsers: [{ id: 1, name: 'Firefox on Linux', pairedAt: world.now(), seenAt: world.now(), sites: [] }],
  });
});

test('the command line pairs under a public address, lists, chooses the browser for a source, and revokes', async () => {
  const [{ data, run, json }, site] = [commandLine(), await startSite()];
  const world = await openWorld({ folder: data, start: Date.now() });
  const publicUrl = 'https://home.example/tidemark/';
  const { port, close } = await serveApp(createApp(world), world, { port: 0, publicUrl });
  onTestFinished(close);
  const { code } = await json('extension', 'pair', '--public-url', publicUrl);
  expect(code).toMatch(`${publicUrl}extension/#`);
  await pairWith(code.replace('https://home.example', `http://127.0.0.1:${port}`));
  expect((await run('extension')).stdout).toContain('Firefox on Linux');

  await run('add', site.put('/drive', productPage()));
  expect(await json('extension', 'use', '1')).toMatchObject({ userBrowser: 'always' });
  expect(await json('check', '1')).toMatchObject([
    { status: 'blocked', reason: expect.stringContaining('allow the site') },
  ]);
  expect(await json('extension', 'use', '1', '--off')).toMatchObject({ userBrowser: null });

  expect(await json('extension', 'revoke', '1')).toEqual({ id: 1, revoked: true });
  expect(await json('extension')).toEqual([]);
  expect(await run('extension', 'revoke', '1')).toMatchObject({
    status: 1,
    stderr: 'There is no paired browser 1.\n',
  });
});
