import { expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { commandLine } from '../support/command-line.ts';
import { EVENING, eveningPage } from '../support/guides.ts';
import { startSite } from '../support/world.ts';

test('follows a series by its title, changes it, exports it and forgets it', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const date = new Date(Date.now() + 2 * DAY).toISOString().slice(0, 10);
  await run('add', site.put('/tv', eveningPage(EVENING)), '--date', date, '--timezone', 'UTC');
  expect(await json('guide', 'series', 'quiz', 'night', '--new-only', '--channel', 'North')).toMatchObject({
    id: 1,
    newOnly: true,
    digest: true,
    next: { title: 'Quiz Night' },
  });
  await run('guide', 'series', 'Quiz Night', '--no-digest', '--remind', '5');
  expect((await run('guide', 'series')).stdout).toMatch(
    /quiz night +1 .*North +on, new only +5 min before\n$/,
  );
  expect(await json('guide', 'series')).toMatchObject([{ query: { channelIds: [1] } }]);
  expect((await run('export', 'ical')).stdout).toMatch(/SUMMARY:Quiz Night.*TRIGGER:-PT5M/s);
  expect(await json('guide', 'digest', '7pm')).toMatchObject({ time: '19:00' });
  expect((await run('guide', 'series', '--new-only')).stderr).toMatch(/A series needs a title/);

  const [{ id }] = await json('search', 'late film');
  expect(await json('guide', 'follow', String(id), '--no-remind')).toMatchObject({ remindMinutes: null });
  await run('guide', 'forget', '1');
  expect(await json('guide', 'series')).toEqual([]);
});
