import { expect, test } from 'vitest';
import { each, items, open, site, starts } from './listing/pages.ts';
import { learnGuide, readGuide } from './reader.ts';

const SHOWS = ['18:00|Tide Tables', '19:30|Café Society', '21:00|The Long Pier', '22:15|Foghorn'];
const EVENING = SHOWS.map((show) => `10 ${show.replace('|', ' ')}`);
const call = `$("#day").html(${JSON.stringify(items(SHOWS)).replaceAll('</', '<\\/').replace('é', '\\u00e9')});`;

test.each(
  Object.entries({
    'a template': site(`<script type="text/html">${items(SHOWS)}</script>`),
    'a string': site(`<script>${call}</script>`),
    'a script that is served alone': call,
    'strings that are added up': site(
      `<script>${each(SHOWS, (time, title) => `rows += '<tr><td>${time}</td><td>${title}</td></tr>';`)}</script>`,
    ),
  }),
)('HTML is read from %s, and read again', (_, html) => {
  const learned = learnGuide(open(html));
  expect(starts(learned)).toEqual(EVENING);
  const verdict = readGuide(open(html), learned.recipe);
  expect(verdict).toMatchObject({ status: 'ok', recipe: { layout: { origin: { source: 'carried' } } } });
  expect(starts(verdict)).toEqual(EVENING);
});

test('a guide that moves from a script into the page is still read', () => {
  const { recipe } = learnGuide(open(site(`<script>${call}</script>`)));
  expect(starts(readGuide(open(site(items(SHOWS))), recipe))).toEqual(EVENING);
});

test('a huge string in a script is passed over', () => {
  const script = `<script>at = "12:00"; text = "${'a\\n'.repeat(4_000_000)}"</script>`;
  expect(learnGuide(open(site(script))).status).toBe('empty');
});
