import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { looksLikeXmltv, parseXmltv, readXmltv, writeXmltv } from '../../src/xmltv/index.ts';
import { canValidate, VALID, validation } from '../support/xmltv.ts';

const START = Date.parse('2026-06-10T18:00:00Z');

async function read(document, chunkSize = 1000) {
  const bytes = Buffer.from(document);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, at) =>
    bytes.subarray(at * chunkSize, (at + 1) * chunkSize),
  );
  return (await Array.fromAsync(readXmltv(chunks))).flatMap(({ programmes }) => programmes);
}

const programme = (children = '<title>News</title>', start = '20260610180000') =>
  `<programme start="${start}" channel="one.example">${children}</programme>`;
const write = (channels, programmes) => [...writeXmltv({ channels, programmes })].join('');

describe('reading', () => {
  test('shows the first of each child', async () => {
    const document = `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE tv SYSTEM "xmltv.dtd"><tv>
      <channel id="one.example"><display-name>Télé Un</display-name><display-name>1</display-name></channel>
      <programme start="20260610200000 +0200" stop="20260610203000 +0200" channel="one.example">
        <title lang="fr"> Tom &amp;
          Léa </title><title lang="en">Tom and Lea</title><sub-title><![CDATA[<Pilot>]]></sub-title>
        <credits><actor>A<url>https://actor.example/</url></actor></credits>
        <desc/><desc>Two friends.</desc><category>Comedy</category><episode-num system="xmltv_ns">1 . 4/10 .</episode-num>
      </programme></tv>`;
    expect(await read(Buffer.from(document, 'latin1'), 7)).toMatchObject([
      {
        channelId: 'one.example',
        start: START,
        stop: START + 1_800_000,
        title: 'Tom & Léa',
        episode: 'S2E5 <Pilot>',
        description: 'Two friends.',
        category: 'Comedy',
      },
    ]);
  });

  test.each([
    '2026061018',
    '202606101800 ',
    '20260610190000 BST',
    '20260610143000-0330',
    '20260610200000 +02:00',
    '2026-06-10T20:00:00+02:00',
  ])('reads the time %j', async (start) => {
    expect(await read(`<tv>${programme(undefined, start)}</tv>`)).toMatchObject([
      { start: START, stop: null },
    ]);
  });

  test('refuses times that it cannot read, unless they are strays', async () => {
    const stray = programme(undefined, '20260610180000 XYZ');
    await expect(read(`<tv>${stray}${programme()}</tv>`)).rejects.toThrow('1 of its 2 programmes');
    expect(await read(`<tv>${stray}${programme().repeat(50)}</tv>`)).toHaveLength(50);
  });

  test('a missing end tag loses no programme', async () => {
    expect(await read(`<tv>${programme().replace('</programme>', '')}${programme()}</tv>`)).toHaveLength(2);
  });

  test('a file that is cut off anywhere is an error', async () => {
    const document = `<tv>${programme()}${programme()}</tv>`;
    for (let length = 0; length < document.length; length++) {
      await expect(read(document.slice(0, length))).rejects.toThrow(/cut off|not XMLTV/);
    }
  });

  test('a document in memory may declare its channels last', () => {
    const channel = '<channel id="one.example"><display-name>One</display-name></channel>';
    expect(parseXmltv(`<tv>${programme()}${channel}</tv>`)).toMatchObject([{ channel: 'One' }]);
  });

  test.each([
    ['\ufeff<?xml version="1.0"?>\n<!-- <a> -->\n<!DOCTYPE tv SYSTEM "xmltv.dtd">\n<tv date="1"><chan', true],
    ['<tv><programme start="">', true],
    ['<tv><model>55 inch</model></tv>', false],
    ['<html><tv>', false],
    ['{"xml":"<tv>"}', false],
  ])('%j looks like XMLTV: %s', (opening, expected) => {
    expect(looksLikeXmltv(Buffer.from(opening))).toBe(expected);
  });
});

describe('writing', () => {
  const word = fc.string({
    unit: fc.constantFrom(...'aé日&<>"\']½\ufffd'.split(''), '😀', '&amp;', ']]>'),
    minLength: 1,
  });
  const text = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const episode = fc.oneof(text, fc.constantFrom('S2E5', 'E12', 'S1E1 Pilot'));
  const start = fc.integer({ min: 0, max: 1e6 }).map((seconds) => START + seconds * 1000);
  const stop = fc.constantFrom(null, START + 2e9);
  const url = fc.constant('https://site.example/?a=1&b=2');
  const programmes = fc.array(
    fc.record(
      { start, stop, title: text, episode, category: text, description: text, url },
      { requiredKeys: ['start', 'stop', 'title'] },
    ),
    { maxLength: 4 },
  );

  test('what is written is read back, however it is cut into chunks', async () => {
    const property = fc.property(
      word,
      text,
      programmes,
      fc.integer({ min: 1, max: 300 }),
      async (id, name, some, chunkSize) => {
        const listed = some.map((each) => ({ ...each, channelId: id }));
        expect(await read(write([{ id, name }], listed), chunkSize)).toMatchObject(listed);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('refuses a programme of an undeclared channel', () => {
    expect(() => write([], [{ channelId: 'a.b', start: START, stop: null, title: 'News' }])).toThrow('"a.b"');
  });

  test.runIf(canValidate())('passes tv_validate_file, with awkward text too', async () => {
    const awkward = ['\0\x1b\x85', '\ud800 \uffff', '\ufffd]', 'ï¿½', '\u00a0'].map((title) => ({
      start: START,
      stop: null,
      title,
      description: title,
    }));
    const listed = [...(await fc.sample(programmes, { seed: 1, numRuns: 30 })).flat(), ...awkward];
    const document = write(
      [{ id: 'a.example', name: 'A & B' }],
      listed.map((each) => ({ ...each, channelId: 'a.example' })),
    );
    expect(validation(document)).toBe(VALID);
  });
});
