import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { XmlReader } from '../../src/markup/index.ts';
import { parseXmltv, writeXmltv } from '../../src/xmltv/index.ts';
import { at, EVENING, hits } from '../support/guides.ts';
import { openWorld, startSite } from '../support/world.ts';
import {
  canValidate,
  DTD,
  EVERY_ELEMENT,
  exported,
  guideOf,
  importDocument,
  NORTH,
  programme,
  VALID,
  validation,
} from '../support/xmltv.ts';

/** The elements, attributes and texts within <tv>, however they are quoted, escaped and indented. */
function contentOf(document: string) {
  const reader = new XmlReader();
  const events = [...reader.write(document), ...reader.end()];
  return events
    .filter((event) =>
      event.type === 'text' ? event.text.trim() !== '' : 'name' in event && event.name !== 'tv',
    )
    .map((event) => (event.type === 'open' ? [event.name, { ...event.attributes }] : event));
}

async function throughTidemark(document: string) {
  const world = await openWorld();
  await importDocument(world, document);
  return exported(world);
}

describe('a file with every element', () => {
  test('comes out as it went in, from a file and from an address, and after a restart', async () => {
    expect(contentOf(await throughTidemark(EVERY_ELEMENT))).toEqual(contentOf(EVERY_ELEMENT));
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    await world.tracker.sources.add({ url: site.put('/guide.xml', EVERY_ELEMENT, 'text/xml') });
    expect(contentOf(exported(world))).toEqual(contentOf(EVERY_ELEMENT));
    await world.restart();
    await world.tracker.checks.checkNow();
    expect(contentOf(exported(world))).toEqual(contentOf(EVERY_ELEMENT));
  });

  test.runIf(canValidate())('has all that xmltv.dtd declares, and passes tv_validate_file', async () => {
    const dtd = readFileSync(DTD, 'utf8').replaceAll(/<!--.*?-->/gs, '');
    const elements = [...dtd.matchAll(/<!ELEMENT (\S+)/g)].map(([, name]) => `<${name}[ />]`);
    const attributes = [...dtd.matchAll(/<!ATTLIST (?!tv )(\S+)([^>]*)/g)].flatMap(([, name, list]) =>
      [...list.matchAll(/([\w-]+)\s+(?:CDATA|\()/g)].map(([, key]) => `<${name}[^>]* ${key}=`),
    );
    const output = await throughTidemark(EVERY_ELEMENT);
    expect(attributes.length).toBeGreaterThan(30);
    expect([...elements, ...attributes].filter((pattern) => !new RegExp(pattern).test(output))).toEqual([]);
    expect(validation(output)).toBe(VALID);
  });

  test('gives the fields that are shown and searched', async () => {
    const world = await openWorld();
    await importDocument(world, EVERY_ELEMENT);
    const [found] = hits(world, { text: 'harbour' });
    expect(found).toMatchObject({
      title: 'Goleuadau’r Harbwr',
      episode: 'S2E5 Y Llythyr',
      season: 2,
      episodeNumber: 5,
      episodeTitle: 'Y Llythyr',
      episodeId: 'EP012345670018',
      categories: ['Drama', 'Cyfres', 'Series'],
      description: 'Daw llythyr. Nid oes neb yn ei agor.',
      picture: 'https://pictures.example/t/kqjL17yufvn9OVLyXYpvtyrFfak.jpg',
      airing: 'repeat',
      year: 2024,
      rating: '12',
    });
    expect(found.people).toContainEqual({ role: 'actor', name: 'Actor One' });
    expect(hits(world, { text: '"composer one"', category: 'Series' })).toEqual([found]);
    expect(hits(world, { text: 'cartoon' }).map(({ airing }) => airing)).toEqual(['new', 'repeat']);
    expect(world.store.guide.channels.all()[0]).toMatchObject({
      number: '101',
      logo: 'https://north.example/logo.png',
    });
  });

  test('takes a change to an element that is only passed through', async () => {
    const world = await openWorld();
    await importDocument(world, EVERY_ELEMENT);
    await importDocument(world, EVERY_ELEMENT.replace('lighthouse', 'beacon').replace('logo.svg', 'new.svg'));
    expect(exported(world)).toMatch(/new\.svg.*beacon/s);
    expect(exported(world)).not.toMatch(/lighthouse|logo\.svg/);
  });
});

test('any valid guide comes out as it went in', async () => {
  const escape = (raw: string) => raw.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const word = fc.string({
    unit: fc.constantFrom(...'aé日&<>"\'$½\ufffd'.split(''), '😀', '$&', '</desc>', ']]>'),
    minLength: 1,
    maxLength: 4,
  });
  const text = fc
    .tuple(word, fc.constantFrom('', ' ', '  ', '\n', '\n    ', '\t'), word)
    .map((parts) => escape(parts.join('')));
  const attribute = (name: string) =>
    fc.option(
      word.map((value) => ` ${name}="${escape(value)}"`),
      { nil: '' },
    );
  const tag = (name: string, content = text, attributes = attribute('lang')) =>
    fc.tuple(attributes, content).map(([written, inner]) => `<${name}${written}>${inner}</${name}>`);
  const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(''));
  const some = (part: fc.Arbitrary<string>, maxLength = 2) =>
    fc.array(part, { maxLength }).map((all) => all.join(''));
  const none = fc.constant('');
  const address = fc.constantFrom('https://a.example', 'https://a.example/é?b=1&amp;c=2', 'logo.png');
  const icon = address.map((source) => `<icon src="${source}"/>`);
  const url = tag('url', address, attribute('system'));
  const children = joined(
    tag('title'),
    some(tag('title')),
    some(tag('sub-title')),
    some(tag('desc')),
    some(
      tag(
        'credits',
        joined(
          some(tag('director', text, none)),
          some(tag('actor', joined(text, some(url)), attribute('role'))),
        ),
        none,
      ),
      1,
    ),
    some(tag('category')),
    some(icon),
    some(url),
    some(tag('episode-num', text, attribute('system'))),
    some(tag('premiere', some(text, 1)), 1),
    some(tag('rating', joined(tag('value', text, none), some(icon)), attribute('system'))),
  );
  const listing = fc.tuple(children, fc.constantFrom('+0000', '+0030'), attribute('showview'));
  const channel = joined(tag('display-name'), some(tag('display-name')), some(icon), some(url));

  const property = fc.asyncProperty(
    channel,
    fc.array(listing, { minLength: 1, maxLength: 4 }),
    async (names, listings) => {
      const programmes = listings.map(([inner, offset, more], index) =>
        programme(
          inner,
          `start="2026061${index}120000 ${offset}" stop="2026061${index}130000 ${offset}"${more}`,
        ),
      );
      const document = `<tv><channel id="north.example">${names}</channel>${programmes.join('')}</tv>`;
      expect(contentOf(await throughTidemark(document))).toEqual(contentOf(document));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

describe('the export', () => {
  test('is valid whatever came in', async () => {
    const output = await throughTidemark(
      guideOf(
        programme(`<rating><icon src="r.png"/></rating><new/><new/><live/><category> </category><icon/>
          <credits><actor guest="maybe" age="3">B</actor></credits><length units="days">1</length>
          <desc>Very <b>bold</b>&#1;</desc><credits><director>A</director><host>C</host></credits><title>News</title>`),
      ),
    );
    const expected = programme(
      '<title>News</title><desc>Very bold</desc><credits><director>A</director><actor>B</actor></credits><new/>',
      'start="20260610180000 +0000" stop="20260610183000 +0000"',
    );
    expect(contentOf(output)).toEqual(contentOf(guideOf(expected)));
  });

  test('gives every programme a stop: by its length, the next start, or half an hour', async () => {
    const output = await throughTidemark(
      guideOf(
        programme('<title>A</title><length units="minutes">45</length>', 'start="20260610180000 +0000"'),
        programme('<title>B</title>', 'start="20260610190000 +0000" stop="20260610170000 +0100"'),
        programme('<title>C</title>', 'start="20260610210000 +0000" stop="soon"'),
      ),
    );
    expect(output.match(/(?<=stop="20260610)\d{4}/g)).toEqual(['1845', '2100', '2130']);
  });

  test('names a channel that is declared after its programmes', async () => {
    const world = await openWorld();
    await importDocument(world, `<tv>${programme()}${' '.repeat(100_000)}${NORTH}</tv>`);
    expect(hits(world)).toMatchObject([{ channel: 'North' }]);
    expect(exported(world)).toContain('<display-name>North</display-name>');
  });

  test('puts the user’s name first, and their number in the place of the source’s', async () => {
    const world = await openWorld();
    await importDocument(world, EVERY_ELEMENT);
    await world.tracker.channels.change(1, { name: 'Mine & Yours', number: '7' });
    const [channel] = /<channel.*?<\/channel>/s.exec(exported(world));
    expect(channel.match(/[^>]+(?=<\/display-name)/g)).toEqual([
      'Mine &amp; Yours',
      '7',
      'Gogledd Un',
      'North One',
    ]);
  });

  test('holds no key', async () => {
    const [world, site] = await Promise.all([openWorld(), startSite()]);
    const document = `<tv><channel id="north.example"><display-name>North</display-name>
      <icon src="https://tv.example/viewer/s3cret-word/logo.png"/><url>https://me:s3cret-login@tv.example/</url></channel>
      ${programme(`<title>News</title><credits><actor>A<image>https://tv.example/a.jpg?token=s3cret-token</image></actor></credits>
        <icon src="https://tv.example/n.jpg?w=300&amp;apikey=s3cret-key"/><icon src="https://tv.example/key/s3cret-path/n.jpg"/>
        <url>https://tv.example/news?password=s3cret-word</url><review type="url">https://tv.example/r?sig=s3cret-sig</review>`)}</tv>`;
    site.put('/guide', document, 'text/xml');
    await world.tracker.sources.add({ url: site.address('/guide?username=viewer&password=s3cret-word') });
    expect(exported(world)).not.toContain('s3cret');
    expect(exported(world).match(/https:[^<"]*/g)).toEqual(
      ['', 'a.jpg', 'n.jpg?w=300', 'news', 'r'].map((rest) => `https://tv.example/${rest}`),
    );
    expect(hits(world)[0].picture).toContain('s3cret-key');
  });
});

test('a programme from a page is written in the forms that media centres read', () => {
  const fields = {
    title: 'Harbour Lights',
    episode: 'Series 3, Episode 1: Chapter 1',
    season: 3,
    episodeNumber: 1,
    episodeTitle: 'Chapter 1',
    categories: ['Drama', 'Crime'],
    people: [
      { role: 'actor', name: 'B' },
      { role: 'director', name: 'A' },
    ],
    picture: 'https://north.example/h.jpg',
    year: 2024,
    rating: '12',
    isRepeat: true as const,
  };
  const channels = [{ id: 'north.example', name: 'North', number: '5', logo: 'https://north.example/n.png' }];
  const programmes = [{ ...fields, channelId: 'north.example', start: at('10 18:00'), stop: at('10 19:00') }];
  expect(contentOf([...writeXmltv({ channels, programmes })].join(''))).toEqual(
    contentOf(`<tv><channel id="north.example"><display-name>North</display-name><display-name>5</display-name>
      <icon src="https://north.example/n.png"/></channel>
      <programme start="20260610180000 +0000" stop="20260610190000 +0000" channel="north.example">
        <title>Harbour Lights</title><sub-title>Chapter 1</sub-title>
        <credits><director>A</director><actor>B</actor></credits><date>2024</date>
        <category>Drama</category><category>Crime</category><icon src="https://north.example/h.jpg"/>
        <episode-num system="xmltv_ns">2.0.</episode-num><episode-num system="onscreen">S3E1</episode-num>
        <previously-shown/><rating><value>12</value></rating>
      </programme></tv>`),
  );
});

test('a JSON feed’s episodes and genres reach the export', async () => {
  const [world, site] = await Promise.all([openWorld(), startSite()]);
  const listing = ['Spielfilm', 'Fußball', 'Drama', 'News', 'Drama', 'Drama'].map((genre, index) => ({
    title: EVENING[index],
    start: `2026-06-10T${17 + index}:00:00Z`,
    genre,
    season: 2,
    episode: index + 1,
  }));
  await world.tracker.sources.add({
    url: site.put('/tv', JSON.stringify(listing), 'application/json'),
    kind: 'guide',
  });
  const programmes = parseXmltv(exported(world));
  expect(programmes.slice(0, 4).map(({ categories }) => categories)).toEqual([
    ['Spielfilm', 'Movie'],
    ['Fußball', 'Sports'],
    ['Drama'],
    ['News'],
  ]);
  expect(programmes.at(-1)).toMatchObject({ season: 2, episodeNumber: 6, stop: at('10 22:30') });
});

test.each([
  ['<episode-num system="xmltv_ns">2..</episode-num>', { episode: null, season: 3, episodeNumber: null }],
  [
    '<episode-num system="xmltv_ns">. 4/13 .</episode-num>',
    { episode: 'E5', season: null, episodeNumber: 5 },
  ],
  ['<episode-num>S01 E05</episode-num>', { episode: 'S01 E05', season: 1, episodeNumber: 5 }],
  ['<episode-num system="SxxExx">S02E07</episode-num>', { episode: 'S2E7', season: 2, episodeNumber: 7 }],
  ['<sub-title>S2E5 The Letter</sub-title>', { season: 2, episodeNumber: 5, episodeTitle: 'The Letter' }],
  ['<sub-title>E3 Special</sub-title>', { episodeNumber: null, episodeTitle: 'E3 Special' }],
  ['<episode-num system="dd_progid">SH01234567.0000</episode-num>', { episodeId: null }],
  ['<episode-num system="dd_progid">MV01234567.0000</episode-num>', { episodeId: 'MV012345670000' }],
])('the episode of %s', async (children, expected) => {
  const world = await openWorld();
  await importDocument(world, guideOf(programme(`<title>News</title>${children}`)));
  expect(hits(world)).toMatchObject([expected]);
});
