import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { databaseFile } from '../../../src/store/store.ts';
import { DAY } from '../../../src/time-units.ts';
import { hits, importShows, lines, manyShows, type Show, titles, xmltv } from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

const SHOWS: Show[] = [
  ['North', '10 20:00', 60, 'Quiz Night'],
  ['North', '10 21:00', 60, 'Harbour Lights'],
  ['North', '10 22:00', 60, 'Late Film'],
];

function rowCounts(world) {
  const database = new Sqlite(databaseFile(world.folder), { readonly: true });
  const sql = 'SELECT (SELECT count(*) FROM programmes), (SELECT count(*) FROM programme_words)';
  const counts = database.prepare(sql).raw().get();
  database.close();
  return counts;
}

describe('a new check', () => {
  test('replaces its own span, keeps what came before, and leaves unchanged programmes alone', async () => {
    const world = await openWorld();
    await importShows(world, [
      ['North', '10 06:00', 60, 'Dawn'],
      ['South', '10 21:00', 60, 'Slow Trains'],
      ...SHOWS,
    ]);
    const [quiz] = hits(world, { text: 'quiz' });
    await importShows(world, [SHOWS[0], SHOWS[0], ['North', '10 21:00', 45, 'Election Special']]);
    expect(titles(world)).toEqual(['Quiz Night', 'Slow Trains', 'Election Special', 'Dawn']);
    expect(hits(world, { text: 'quiz' })).toEqual([quiz]);
    await world.advance(0);
    expect(rowCounts(world)).toEqual([4, 4]);
  });

  test('does not leave a first programme behind when it is put back', async () => {
    const world = await openWorld();
    await importShows(world, SHOWS);
    await importShows(world, [['North', '10 21:00', 60, 'Quiz Night'], SHOWS[2]]);
    expect(lines(world)).toEqual(['North 10 21:00 Quiz Night', 'North 10 22:00 Late Film']);
  });

  test('shows all at once, however many batches it takes', async () => {
    const world = await openWorld();
    await importShows(world, manyShows(90, 'Old'));
    const seen = new Set();
    let isDone = false;
    const importing = importShows(world, manyShows(90, 'New')).finally(() => (isDone = true));
    while (!isDone) {
      seen.add(
        `${rowCounts(world)[0] > 21_600} ${hits(world, { text: '"old 0"' }).length} ${hits(world, { text: 'new' }, 1).length}`,
      );
      await new Promise(setImmediate);
    }
    await importing;
    expect([...seen]).toEqual(['false 90 0', 'true 90 0']);
    expect(hits(world, { text: 'new' }, 30_000)).toHaveLength(21_600);
    expect(hits(world, { text: 'old' })).toEqual([]);
  });

  test('that is stopped halfway leaves the guide as it was, and no trace in the next', async () => {
    const world = await openWorld();
    await importShows(world, manyShows(90, 'Old'));
    const importing = importShows(world, manyShows(90, 'New')).catch((error) => error.message);
    while (rowCounts(world)[0] === 21_600) await new Promise(setImmediate);
    await world.restart();
    expect(await importing).toMatch(/closed before the guide was stored/);
    expect(hits(world, { text: 'old' }, 30_000)).toHaveLength(21_600);

    await importShows(world, SHOWS);
    expect(hits(world, { text: 'old' }, 30_000)).toHaveLength(21_600);
    expect(rowCounts(world)).toEqual([21_603, 21_603]);
  });
});

describe('an XMLTV source', () => {
  test.each([
    ['plain', (text) => text, 'text/xml'],
    ['gzip', gzipSync, 'application/octet-stream'],
  ])('is recognised and fetched once, %s', async (_, pack, type) => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const added = await world.tracker.sources.add({ url: site.put('/guide', pack(xmltv(SHOWS)), type) });
    expect(added).toMatchObject({ status: 'ok', kind: 'guide', recordCount: 3 });
    expect(site.requests).toEqual(['/guide']);
    const before = hits(world);
    expect(await world.tracker.checks.checkNow()).toMatchObject([{ status: 'ok', recordCount: 3 }]);
    expect(hits(world)).toEqual(before);
  });

  test('may be larger than any page, and is previewed by its beginning', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const padded = xmltv(manyShows(25)).replaceAll('</programme>', `</programme>${' '.repeat(6000)}`);
    const url = site.put('/big.xml.gz', gzipSync(padded, { level: 1 }), 'application/gzip');
    expect(padded.length).toBeGreaterThan(32 * 2 ** 20);
    expect(await world.tracker.sources.preview({ url })).toMatchObject({
      isPartial: true,
      reading: { kind: 'guide' },
    });
    expect(await world.tracker.sources.add({ url })).toMatchObject({ status: 'ok', recordCount: 6000 });
  });

  test.each([
    ['cut off', xmltv([['North', '10 20:00', 180, 'Other']]).slice(0, -6), /cut off/],
    ['damaged', gzipSync(xmltv(SHOWS)).subarray(0, 100), /gzip file is damaged/],
    ['emptied', '<tv></tv>', /no programmes/],
    ['a web page', '<h1>We have moved</h1>', /./],
  ])('that is %s erases nothing', async (_, body, reason) => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    await world.tracker.sources.add({ url: site.put('/guide', xmltv(SHOWS)) });
    site.put('/guide', body);
    const [result] = await world.tracker.checks.checkNow();
    expect(result.status).not.toBe('ok');
    expect(result.reason).toMatch(reason);
    expect(titles(world)).toEqual(['Quiz Night', 'Harbour Lights', 'Late Film']);
  });

  test('leaves the guide while it is deleted', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const { id } = await world.tracker.sources.add({ url: site.put('/guide', xmltv(SHOWS)) });
    await world.tracker.sources.deleteSource(id);
    expect([titles(world), world.store.guide.channels.all()]).toEqual([[], []]);
    await world.tracker.sources.restoreSource(id);
    expect(titles(world)).toHaveLength(3);
  });
});

describe('a file', () => {
  test('can be counted without being stored', async () => {
    const world = await openWorld();
    const path = join(world.folder, 'tv.xml.gz');
    writeFileSync(path, gzipSync(xmltv(SHOWS)));
    const result = await world.tracker.guide.importGuide({ path, dryRun: true });
    expect(result).toMatchObject({
      name: 'tv.xml.gz',
      channels: 1,
      programmes: 3,
      stored: false,
      unreadable: 0,
    });
    expect(titles(world)).toEqual([]);
  });

  test('is refused with the cause', async () => {
    const world = await openWorld();
    const path = join(world.folder, 'notes.txt');
    await expect(world.tracker.guide.importGuide({ path })).rejects.toThrow(/no such file/);
    writeFileSync(path, 'Not a guide');
    await expect(world.tracker.guide.importGuide({ path })).rejects.toThrow(/notes.txt is not an XMLTV file/);
  });
});

test('programmes go a week after they aired, or after they were added if that was later', async () => {
  const world = await openWorld();
  await importShows(world, [['South', '01 20:00', 60, 'Long Ago'], ...SHOWS]);
  await world.advance(6 * DAY);
  expect(titles(world)).toHaveLength(4);
  await world.advance(1.25 * DAY);
  expect(titles(world)).toHaveLength(3);
  await world.advance(DAY);
  expect([rowCounts(world), world.store.guide.channels.all()]).toEqual([[0, 0], []]);
});
