import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { CHANNELS, startTvSite } from '../support/tv-site.ts';

test('channels are listed, chosen and changed', async () => {
  const [{ run, json }, site] = [commandLine(), await startTvSite(Date.now)];
  const url = site.address('North Two');
  expect((await run('guide', 'offer', url)).stdout).toMatch(/North One[^]*Film Dock[^]*--all-channels/);
  const wrong = await run('add', url, '--channel', 'Isle');
  expect([wrong.status, wrong.stderr]).toEqual([1, expect.stringContaining('It has “Isle TV”.')]);
  const choice = ['--channel', 'Isle TV', '--channel', 'Film Dock', '--days', '2', '--timezone', 'UTC'];
  expect((await run('add', url, ...choice)).stdout).toContain('It fetches 2 days of Isle TV, Film Dock.');
  await run('edit', '1', '--all-channels');
  expect(await json('check')).toMatchObject([{ status: 'ok' }]);
  expect(await json('guide', 'offer', '1')).toEqual({
    channels: CHANNELS.map((name) => ({ name, number: null, isTracked: true })),
    hasDays: true,
  });
});
