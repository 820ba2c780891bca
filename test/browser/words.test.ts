import { expect, test } from 'vitest';
import { HELD_PATH } from '../../renderer/review/paths.ts';
import { openWorld } from '../support/world.ts';
import { eventually, launchBrowser } from './harness.ts';

const open = launchBrowser();

const JARGON = /.{0,30}(?:vendor|repair|recipe|javascript:|\s--[a-z]|\(--[a-z]).{0,30}/gi;
/** The one door to the recipe, under "How it is read". */
const FOR_EXPERTS = /(?:Edit|Show) recipe…/g;
/** What is shown, folded away or told to a screen reader. */
const ALL_WORDS = `[document.body.textContent, ...[...document.querySelectorAll('[aria-label], [title], [placeholder]')]
  .flatMap((element) => ['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name)))].join(' ')`;

test('no screen of the sample speaks in a programmer’s words', { timeout: 240_000 }, async () => {
  const world = await openWorld({ sample: true });
  const sources = world.store.sources.all();
  const adapted = world.store.alerts.latest().find(({ type }) => type === 'repaired')!;
  const oneOfEach = [...new Map(sources.map((source) => [source.kind + source.status, source])).values()];
  const routes = [
    ...'/ /prices /prices/1 /prices/compare/1,2 /prices/builds /prices/shops'.split(' '),
    HELD_PATH,
    ...'/add /sources /alerts /guide /settings /workbench'.split(' '),
    ...world.store.builds.all().map(({ id }) => `/prices/builds/${id}`),
    `/sources/${adapted.sourceId}`,
    ...oneOfEach.flatMap(({ id, kind, status }) => [
      `/sources/${id}`,
      ...(kind === 'list' ? [`/prices/lists/${id}`] : []),
      ...(status === 'ok' ? [] : [`/sources/${id}/review`]),
    ]),
  ];
  const home = await world.serve();
  const page = await open(home);
  const found: string[] = [];
  const read = async (route: string) => {
    await eventually(() => page.locator('.loading').count()).toBe(0);
    const words = (await page.evaluate<string>(ALL_WORDS)).replaceAll(FOR_EXPERTS, '');
    expect(words, route).not.toContain('This could not be shown');
    found.push(...(words.match(JARGON) ?? []).map((text) => `${route}: ${text}`));
  };
  for (const route of routes) {
    await page.goto('about:blank');
    await page.goto(`${home}#${route}`);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await read(route);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await read(route);
    }
  }
  expect(found).toEqual([]);
});
