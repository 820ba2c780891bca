import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openWorld } from '../support/world.ts';

const ENTRY = '#EXTINF:-1,North\nhttp://streams.example/live/ann/hunter2/1.ts\n';

test('a playlist, which holds passwords, is imported with no temporary file', async () => {
  const world = await openWorld();
  const address = await world.serve();
  // No temporary file can be made there.
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, join(world.folder, 'missing'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const upload = async (route: string, body: string) =>
    (await fetch(`${address}api/${route}`, { method: 'POST', body })).json();

  expect(await upload('exchange/import?name=tv&dryRun=true', ENTRY.repeat(5000))).toMatchObject({
    format: 'playlist',
    stored: false,
  });
  expect(world.store.guide.playlists.all()).toEqual([]);
  const name = encodeURIComponent('get.php?username=ann&password=hunter2');
  expect(await upload(`exchange/import?name=${name}`, ENTRY)).toMatchObject({ name: 'get.php', added: 1 });
  expect(JSON.stringify(await upload('guide/import?name=tv', ENTRY))).toMatch(/is a playlist/);
  expect(JSON.stringify(await upload('exchange/import?name=tv.m3u', ENTRY.split('\n')[1]!))).toMatch(
    /names no channels/,
  );
});
