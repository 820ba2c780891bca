import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { databaseFile } from '../../../src/store/store.ts';
import { calendarEntries } from '../../../src/tracker/guide/calendar.ts';
import { followList } from '../../../src/tracker/guide/views.ts';
import { at, importShows, type Show } from '../../support/guides.ts';
import { openWorld, temporaryFolder } from '../../support/world.ts';

const quiz = (start: string, name: string): Show => ['North', start, 60, 'Quiz Night', { 'sub-title': name }];

// The release followed four programmes and saved "quiz". It then reminded of the first, and a check respelt the
// third and dropped the fourth.
test('follows, matches, reminders and calendar events of the last release carry on', async () => {
  const folder = temporaryFolder();
  const fixture = new URL('released-follows.sqlite.gz', import.meta.url);
  writeFileSync(databaseFile(folder), gunzipSync(readFileSync(fixture)));
  const world = await openWorld({ folder, start: at('10 09:02') });
  const before = world.store.alerts.latest().length;
  expect(followList(world.store, world.now())).toMatchObject([
    { id: 1, remindMinutes: 30, programme: { title: 'News' } },
    { id: 2, programme: { episode: 'One' } },
    { id: 3, programme: { title: 'Late Film!' } },
    { id: 4, title: 'Night Owls', programme: null },
  ]);
  await world.advance(0);

  const others: Show[] = [
    ['North', '10 09:05', 55, 'News'],
    ['North', '10 22:00', 60, 'Late Film!'],
  ];
  await importShows(world, [...others, quiz('10 20:00', 'Two'), quiz('10 21:00', 'One')]);
  expect(world.store.alerts.latest().slice(0, -before)).toMatchObject([{ type: 'programme_moved' }]);
  expect(calendarEntries(world.store, { searchId: 1 }, world.now())).toMatchObject([
    { episode: 'Two', uid: 'f4bb8376c1e8833d7fbe88f178409cc1@tidemark', sequence: 1 },
    { episode: 'One', uid: '3b4b91ad27052dd581b72a13f8256c02@tidemark', sequence: 1, remindMinutes: 30 },
  ]);
});
