import { expect, test } from 'vitest';
import { UNSURE } from '../../../../src/index.ts';
import { each, learn } from './pages.ts';

const SHOWS = [
  '17:00|Gulls|Old Wounds|A stranger comes to the town by boat',
  '18:00|Foghorn|Homecoming|Who will take the crown this time?',
  '19:00|Gulls|Crossroads|Secrets come out at the old harbour',
  '20:00|Tide Tables|Blind Spot|The finest kitchens of the far north',
  '21:00|Slipway|Aftermath|An old friend returns with bad news',
  '22:00|Foghorn|Loose Ends|Two rivals have only one more chance',
];
const HEADERS = ['Time', 'Episode', 'Programme'];
const TITLES = SHOWS.map((line) => line.split('|')[1]);
const page = (row) =>
  learn(`<ul>${each(SHOWS, (time, ...texts) => `<li><time>${time}</time>${row(time, ...texts)}</li>`)}</ul>`);

test.each([
  ['a linked teaser', (_, title, __, teaser) => `<div>${title}</div><div><a href="/v">${teaser}</a></div>`],
  ['a kicker above', (_, title, episode) => `<p class="kicker">${episode}</p><div>${title}</div>`],
  ['an episode in bold', (_, title, episode) => `<p class="progtitle">${title}</p><b>${episode}</b>`],
  ['a heading in brackets', (_, title, episode) => `<div>${title}</div><h6>(${episode})</h6>`],
  [
    'a button in most rows',
    (time, title) => `${time > '19' ? '<a class="c" href="/r">Remind me</a>' : ''}<span>${title}</span>`,
  ],
  [
    'genres in any language',
    (time, title) => `<div>${time > '20' ? 'Hírműsor' : 'Mese'}</div><div>${title}</div>`,
  ],
  ['hidden text', (_, title, episode) => `<p hidden>${episode}</p><div>${title}</div>`],
  [
    'an unknown badge in some rows',
    (time, title) => `${time > '20' ? '<span class="z">Staffelstart</span>' : ''}<span>${title}</span>`,
  ],
  [
    'a genre, where only some titles are links',
    (time, title) => `<div>${time > '19' ? `<a href="/p">${title}</a>` : title}</div><div>Krimiserie</div>`,
  ],
])('the title is told from %s', (_, row) => {
  expect(page(row).records.map(({ title }) => title)).toEqual(TITLES);
});

test('headers in each cell tell the title from the episode', () => {
  const row = (...texts) =>
    `<tr>${texts.map((text, at) => `<td data-label=${HEADERS[at]}>${text}`).join('')}`;
  const { records } = learn(`<table>${each(SHOWS, (time, title, episode) => row(time, episode, title))}`);
  expect(records.map(({ title }) => title)).toEqual(TITLES);
});

test('a reading is unsure where two texts look equally like the title', () => {
  const twoNames = (_, title, episode) => `<div><a href="/e">${episode}</a></div><div><b>${title}</b></div>`;
  expect(page(twoNames).confidence).toBeLessThan(UNSURE);
  expect(page((_, title, episode) => `<h3>${title}</h3><p>${episode}</p>`).confidence).toBeGreaterThan(
    UNSURE,
  );
});
