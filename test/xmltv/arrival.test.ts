import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unpack } from '../../src/xmltv/index.ts';
import { zipOf } from '../support/files.ts';
import { at, hits, manyShows, titles, xmltv } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import { guideOf, importDocument, programme } from '../support/xmltv.ts';

const GUIDE = guideOf(programme());
/** `GUIDE` with 3 MB of spaces before its end, as xz packs it. Node cannot write xz. */
const XZ = readFileSync(new URL('guide.xml.xz', import.meta.url));

describe('a packed guide', () => {
  test.each([
    ['gzip', gzipSync(GUIDE)],
    ['gzip with a line break after it', Buffer.concat([gzipSync(GUIDE), Buffer.from('\r\n')])],
    ['xz', XZ],
    ['zip', zipOf({ 'README.txt': 'Hello', 'logos.xml': '<logos/>', 'epg/today': GUIDE, 'z.txt': 'Bye' })],
    ['zip with no compression', zipSync({ 'guide.xml': Buffer.from(GUIDE) }, { level: 0 })],
  ])('is read from a file and from an address: %s', async (_, packed) => {
    const [world, other, site] = await Promise.all([openWorld(), openWorld(), startSite()]);
    expect(await importDocument(world, packed)).toMatchObject({ format: 'xmltv', programmes: 1 });
    const url = site.put('/guide', packed, 'application/octet-stream');
    expect(await other.tracker.sources.add({ url })).toMatchObject({ status: 'ok', kind: 'guide' });
    expect(await other.tracker.checks.checkNow()).toMatchObject([{ status: 'ok', recordCount: 1 }]);
    expect([titles(world), titles(other)]).toEqual([['News'], ['News']]);
  });

  const large = zipOf({ 'guide.xml': xmltv(manyShows(10)) });
  test.each([
    ['a cut xz file', XZ.subarray(0, -30), /xz file is damaged/],
    ['a changed xz file', Buffer.from(XZ).fill(7, 100, 101), /xz file is damaged/],
    ['a cut zip file', large.subarray(0, large.length / 2), /zip file is damaged/],
    ['two guides', zipOf({ 'a.xml': GUIDE, 'b.xml': GUIDE }), /more than one guide \(a.xml and b.xml\)/],
  ])('is refused, and the next is read: %s', async (_, packed, reason) => {
    const world = await openWorld();
    await expect(importDocument(world, packed)).rejects.toThrow(reason);
    expect(titles(world)).toEqual([]);
    expect(await importDocument(world, XZ)).toMatchObject({ programmes: 1 });
  });

  test('a zip file with no guide is handed on as it came', async () => {
    const packed = zipOf({ 'sheet.xml': Array.from({ length: 50_000 }, (_, index) => index).join() });
    const pieces = async function* () {
      for (let from = 0; from < packed.length; from += 5000) yield packed.subarray(from, from + 5000);
    };
    const { isXmltv, content } = await unpack(pieces());
    expect([isXmltv, Buffer.concat(await Array.fromAsync(content)).equals(packed)]).toEqual([false, true]);
  });
});

describe('times with no offset', () => {
  const local = guideOf(
    programme(undefined, 'start="20260610180000"'),
    programme(undefined, 'start="20260610200000 +0000"'),
  );
  const starts = (world) => hits(world).map(({ start }) => start);
  const AMSTERDAM = [at('10 16:00'), at('10 20:00')];

  test('of a file are in the given zone, or else in UTC with a word of it', async () => {
    const [world, other] = await Promise.all([openWorld(), openWorld()]);
    expect((await importDocument(world, local, { timezone: 'Europe/Amsterdam' })).summary).not.toContain(
      'UTC',
    );
    expect(starts(world)).toEqual(AMSTERDAM);
    expect((await importDocument(other, local)).summary).toContain('read as UTC');
    expect(starts(other)).toEqual([at('10 18:00'), at('10 20:00')]);
    await expect(importDocument(other, local, { timezone: 'Mars' })).rejects.toThrow(/time zone/);
  });

  test('of a source are in its zone, when it is added and at each check', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const url = site.put('/guide', local, 'text/xml');
    expect((await world.tracker.sources.preview({ url })).reading.timezone).toEqual({
      name: 'UTC',
      from: 'xmltv',
    });
    await world.tracker.sources.add({ url, timezone: 'Europe/Amsterdam' });
    expect(starts(world)).toEqual(AMSTERDAM);
    await world.tracker.checks.checkNow();
    expect(starts(world)).toEqual(AMSTERDAM);
  });
});

describe('programmes that cannot be read', () => {
  const strays = [
    programme('<title>Lost</title>', 'start="teatime"'),
    programme('<title> </title>'),
    programme(''),
  ];
  const document = xmltv(manyShows(1)).replace('</tv>', `${strays.join('')}</tv>`);
  const WARNING =
    'Left out 1 programme with no readable start time (“Lost” on north.example at “teatime”). ' +
    'Left out 2 programmes with no title (the first: on north.example at “20260610180000 +0000”).';

  test('are told of by an import', async () => {
    const report = await importDocument(await openWorld(), document);
    expect(report).toMatchObject({ programmes: 240, unreadable: 3, skipped: 3 });
    expect(report.summary).toContain(WARNING);
  });

  test('are told of by each check, until they are mended', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const told = { status: 'ok', recordCount: 240, reason: WARNING };
    expect(await world.tracker.sources.add({ url: site.put('/guide', document) })).toMatchObject(told);
    expect(await world.tracker.checks.checkNow()).toMatchObject([told]);
    site.put('/guide', xmltv(manyShows(1)));
    expect(await world.tracker.checks.checkNow()).toMatchObject([{ status: 'ok', reason: undefined }]);
  });

  test('one of endless elements is refused', async () => {
    const endless = guideOf(programme('<category>a</category>'.repeat(3000)));
    await expect(importDocument(await openWorld(), endless)).rejects.toThrow(/more than 2000 elements/);
  });
});
