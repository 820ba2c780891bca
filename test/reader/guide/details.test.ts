import { expect, test } from 'vitest';
import { readProgrammeDetails } from '../../../src/reader/guide/details.ts';
import { open, site } from './listing/pages.ts';

const STORY =
  'A crew of volunteers puts to sea in the worst weather that the harbour has seen for forty years.';
const EXPECTED = { description: STORY, episode: 'S2 E4', season: 2, episodeNumber: 4, category: 'Drama' };
const linked = {
  '@type': 'TVEpisode',
  description: STORY,
  genre: ['Drama'],
  episodeNumber: 4,
  partOfSeason: { seasonNumber: 2 },
};

test.each(
  Object.entries({
    'structured data': site(
      `<script type="application/ld+json">${JSON.stringify(linked)}</script><h1>Foghorn</h1>`,
    ),
    labels: site(
      `<h1>Foghorn</h1><dl><dt>Genre</dt><dd>Drama</dd><dt>Episode:</dt><dd>S2 E4</dd><dt>Synopsis</dt><dd>${STORY}</dd></dl>`,
    ),
    'plain text': site(
      `<h1>Foghorn</h1><p>S2 E4</p><p>Drama</p><p>${STORY.replace('sea', '<a href="/sea">sea</a>')}</p>`,
    ),
    JSON: JSON.stringify({
      programme: { title: 'Foghorn', synopsis: STORY, episode: 'S2 E4', genres: [{ name: 'Drama' }] },
    }),
  }),
)('details are read from %s', (_, text) => {
  expect(readProgrammeDetails(open(text))).toEqual(EXPECTED);
});

test('the description for sharing serves when the page has none of its own', () => {
  const page = (description) =>
    open(`<meta property="og:description" content="${description}"><h1>Foghorn</h1>`);
  expect(readProgrammeDetails(page(STORY))).toEqual({ description: STORY });
});

test('the text around a page is no description', () => {
  const html =
    site('<h1>Foghorn</h1>') +
    '<div class="cookie-notice"><p>We use cookies to remember your settings and to count the visits to our pages.</p></div>';
  expect(readProgrammeDetails(open(html))).toEqual({});
});
