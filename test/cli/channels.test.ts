import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { xmltv } from '../support/guides.ts';

test('edits and orders channels, searches titles, and exports under a playlist’s ids', async () => {
  const { data, run, json } = commandLine();
  const [guide, playlist] = [join(data, 'guide.xml'), join(data, 'tv.m3u')];
  writeFileSync(
    guide,
    xmltv([
      ['n=North', '10 20:00', 60, 'M*A*S*H'],
      ['s=South', '10 20:00', 60, 'Cooking', { desc: 'Mash.' }],
    ]),
  );
  writeFileSync(
    playlist,
    '#EXTM3U\n#EXTINF:-1 tvg-id="rail",Railway\nhttp://streams.example/ann/hunter2/1.ts\n',
  );
  await run('import', guide);
  expect(
    await json('guide', 'channel', 'south', '--name', 'Austral', '--number', '4', '--id', 'austral.example'),
  ).toMatchObject({ name: 'Austral', number: '4', feedId: 'austral.example' });
  expect(await json('guide', 'order', '--by', 'number')).toMatchObject([{ id: 2 }, { id: 1 }]);
  expect((await run('guide', 'channels')).stdout).toMatch(
    /Austral +austral\.example +2 +guide\.xml, as South\n.*North/,
  );
  expect(await json('search', 'mash', '--titles')).toMatchObject([{ title: 'M*A*S*H' }]);

  expect((await run('guide', 'playlist', 'add', playlist)).stdout).toMatch(/Railway +rail +no channel/);
  expect(await json('guide', 'playlist', 'match', '1', 'North')).toMatchObject([
    { channel: 'North', by: 'choice' },
  ]);
  expect((await run('export', 'xmltv')).stdout).toContain('channel="rail"');
  await run('guide', 'playlist', 'remove', 'tv.m3u');
  expect(await json('guide', 'playlist')).toEqual([]);
  expect(await json('import', guide, '--new')).toMatchObject({ isUpdate: false, guide: 'guide.xml (2)' });
});
