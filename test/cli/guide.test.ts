import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { EVENING, eveningPage, xmltv } from '../support/guides.ts';
import { startSite } from '../support/world.ts';

const dayAhead = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test('imports a file, finds what has aired, orders the sources and exports them', async () => {
  const { data, run, json } = commandLine();
  const [first, second] = [join(data, 'first.xml'), join(data, 'second.xml')];
  writeFileSync(
    first,
    xmltv([
      ['North', '10 20:00', 60, 'Evening News'],
      ['North', '10 21:00', 60, 'News of the Evening'],
    ]),
  );
  writeFileSync(second, xmltv([['North', '10 20:00', 120, 'Election Night']]));
  expect((await run('import', second, '--dry-run')).stdout).toMatch(
    /1 programme on 1 channel. Nothing was stored/,
  );
  await run('import', first);
  await run('import', second);
  expect(await json('search', 'evening news', '-the', '--channel', 'north')).toMatchObject([
    { channel: 'North', start: '2026-06-10T20:00:00Z', stop: '2026-06-10T21:00:00Z', title: 'Evening News' },
  ]);
  expect(await run('search', 'news', '--chanel', 'North')).toMatchObject({
    status: 2,
    stderr: 'There is no option --chanel.\n',
  });

  await run('guide', 'priority', 'second.xml');
  expect((await run('export', 'xmltv')).stdout.match(/<title>.*/g)).toEqual([
    '<title>Election Night</title>',
  ]);
});

test('turns a dated address into a template, saves a search and follows a programme', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  for (const days of [0, 1, 2])
    site.put(`/n/${dayAhead(days)}`, eveningPage(EVENING.with(0, `Opening ${days}`)));
  const url = `${site.address('/')}{channel}/${dayAhead(0)}`;
  const options = ['--values', 'channel=n=North One', '--timezone', 'UTC'];
  expect((await run('add', url, ...options)).stdout).toMatch(/6 programmes.*\n.*tidemark edit 1 --days 7/);
  await run('guide', 'save', 'opening');
  expect(await json('edit', '1', '--days', '3')).toMatchObject({ recordCount: 18 });
  expect(await json('alerts')).toMatchObject([{ type: 'programme_match', sourceId: 1 }]);

  const [programme] = await json('search', 'opening 2');
  await run('guide', 'follow', String(programme.id));
  expect((await run('export', 'ical')).stdout).toMatch(/SUMMARY:Opening 2\r\nLOCATION:North One/);
});
