import { Readable } from 'node:stream';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePlaylist, readPlaylist } from '../../src/transfer/m3u.ts';

const STREAM = 'http://streams.example:8080/live/ann/hunter2/1.ts';
const entryOf = (line: string) => parsePlaylist(`#EXTM3U\n${line}\n${STREAM}\n`, 'tv.m3u').entries[0];

test.each([
  [
    '#EXTINF:-1 tvg-id="n.uk" tvg-name="North_1" tvg-chno="5.1",North',
    { name: 'North', tvgId: 'n.uk', tvgName: 'North_1', number: '5.1' },
  ],
  ['#EXTINF:0,\u001b[1;31mNorth\u001b[0m \u009b32mOne', { name: 'North One' }],
  ['#EXTINF:0,North', { name: 'North', tvgId: null }],
  [
    '#EXTINF:-1 tvg-id="" group-title="News, UK",Good, Bad and Ugly',
    { name: 'Good, Bad and Ugly', tvgId: null },
  ],
  [
    "#EXTINF:-1 tvg-id='n.uk' tvg-name='Ann's TV',North",
    { tvgId: 'n.uk', tvgName: "Ann's TV", name: 'North' },
  ],
  ['#extinf: -1 TVG-ID = n.uk tvg-chno=7 , North ', { tvgId: 'n.uk', number: '7', name: 'North' }],
  ['#EXTINF:-1, tvg-id="n.uk", group-title="UK",North', { tvgId: 'n.uk', name: 'North' }],
  [
    '#EXTINF:-1 tvg-id="n.uk"tvg-name="The "Big" One",North',
    { tvgId: 'n.uk', tvgName: 'The "Big" One', name: 'North' },
  ],
  ['#EXTINF:-1 tvg-id=“n.uk”,North', { tvgId: 'n.uk', name: 'North' }],
  ['#EXTINF:-1 radio tvg-id="n.uk",North', { tvgId: 'n.uk', name: 'North' }],
  ['#EXTINF:-1 tvg-id="n.uk" North', { tvgId: 'n.uk', name: 'North' }],
  ['#EXTINF:-1 tvg-name="North",', { name: 'North' }],
  ['#EXTINF:-1,E=M6', { name: 'E=M6' }],
  ['#EXTINF:-1,[COLOR red]North[/COLOR]\n#EXTVLCOPT:http-user-agent=Player', { name: 'North' }],
  [`#EXTINF:-1 tvg-id="${STREAM}",North ${STREAM}`, { name: 'North', tvgId: null }],
])('reads %s', (line, entry) => {
  expect(entryOf(line)).toMatchObject(entry);
});

test('reads UTF-16 with no header and bare returns, and counts what is on demand', async () => {
  const text = `\ufeff#EXTINF:-1,Первый\r${STREAM}\r#EXTINF:-1,A Film\rhttp://streams.example/movie/ann/hunter2/7.mkv\r`;
  const file = await readPlaylist(Readable.from([Buffer.from(text, 'utf16le')]), 'tv.m3u');
  expect(file).toMatchObject({ entries: [{ name: 'Первый' }], videoCount: 1 });
});

test.each([
  [`${STREAM}\n`, /names no channels/],
  [`#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6.0,part\n${STREAM}`, /one stream’s own playlist/],
  ['#EXTINF:-1,North\n'.repeat(100_001), /limit of 100000 channels/],
])('refuses what is no list of channels (%#)', (text, message) => {
  expect(() => parsePlaylist(text, 'tv.m3u')).toThrow(message);
});

test('gives no part of an address, however the lines are broken', async () => {
  const pieces = [
    '#EXTINF:-1',
    ' tvg-id=',
    ' tvg-name=',
    ' tvg-logo=',
    '"',
    "'",
    ',',
    ' ',
    '\n',
    'North',
    STREAM,
    'rtsp://ann:hunter2@host/1',
    'http://host/a,b?user=ann&pass=hunter2',
    'host.example:80/ann/hunter2/1',
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const { entries } = parsePlaylist(`#EXTINF:-1,First\n#EXTINF:-1${parts.join('')}`, 'tv.m3u');
      expect(JSON.stringify(entries)).not.toContain('hunter2');
    }),
    { seed: 15, numRuns: 3000 },
  );
});
