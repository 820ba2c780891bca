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
  ['smaller type', (_, title, episode) => `<p class="text-xs">${episode}</p><p class="text-xl">${title}</p>`],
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

test.each([
  [
    'in each cell',
    '<table>',
    (...texts) => `<tr>${texts.map((text, at) => `<td data-label=${HEADERS[at]}>${text}`).join('')}`,
  ],
  [
    'by role',
    `<div role=table><p role=row>${HEADERS.map((text) => `<span role=columnheader>${text}</span>`).join('')}</p>`,
    (...texts) => `<p role=row>${texts.map((text) => `<span role=cell>${text}</span>`).join('')}</p>`,
  ],
])('headers %s tell the title from the episode', (_, opening, row) => {
  const { records } = learn(opening + each(SHOWS, (time, title, episode) => row(time, episode, title)));
  expect(records.map(({ title }) => title)).toEqual(TITLES);
});

test('a reading is unsure where two texts look equally like the title', () => {
  const twoNames = (_, title, episode) => `<div>${episode}</div><div><b>${title}</b></div>`;
  expect(page(twoNames).confidence).toBeLessThan(UNSURE);
  expect(page((_, title, episode) => `<h3>${title}</h3><p>${episode}</p>`).confidence).toBeGreaterThan(
    UNSURE,
  );
});
