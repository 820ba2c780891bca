import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { essentials, evening, feed } from './schedule.ts';
import { learnGuide, readGuide } from '../reader.ts';

const write = (s) => ({
  start: s.start,
  duration: s.minutes,
  title: s.title,
  description: s.about,
  channel: s.channel,
});
const recipeOf = (body) => JSON.parse(JSON.stringify(learnGuide(feed(body)).recipe));
const recipe = recipeOf({ events: evening().map(write) });
const later = evening('Two', '2026-06-11');
const judge = (body, known = recipe) => readGuide(feed(body, { date: '2026-06-11' }), known);
const changed = (change) => ({ events: later.map((s, at) => ({ ...write(s), ...change(s, at) })) });
const whole = later.map(({ channel, start, stop, title }) => ({ channel, start, stop, title }));

describe('ordinary life', () => {
  test.each([
    ['another day and channel', () => ({})],
    ['a new key', () => ({ name: 'Something else' })],
    ['no descriptions today', () => ({ description: undefined })],
    ['epoch times for ISO ones', (s) => ({ start: s.epoch })],
  ])('%s', (_, change) => {
    expect(judge(changed(change))).toMatchObject({
      status: 'ok',
      records: whole,
      recipe: { layout: recipe.layout, titles: later.map(({ title }) => title) },
    });
  });

  test('one programme', () => {
    expect(judge({ events: [write(later[0])] }).status).toBe('ok');
  });

  test.each([{ events: [] }, { events: null }])('a day not yet planned', (body) => {
    expect(judge(body).status).toBe('empty');
  });
});

describe('repairs', () => {
  test.each([
    [changed((s) => ({ title: undefined, name: s.title })), 'The title moved from “title” to “name”.'],
    [changed((s) => ({ title: s.id, name: s.title })), 'The title moved from “title” to “name”.'],
    [changed((s) => ({ duration: s.minutes * 60 })), 'The length in “duration” is written in another way.'],
    [
      changed((s) => ({ channel: undefined, station: s.channel })),
      'The channel moved from “channel” to “station”.',
    ],
    [
      changed((s) => ({ description: undefined, plot: s.about })),
      'The description moved from “description” to “plot”.',
    ],
    [
      { events: [], data: { items: later.map(write) } },
      'The programmes moved from “$.events[*]” to “$.data.items[*]”.',
    ],
  ])('%#: says what moved', (body, reason) => {
    const verdict = judge(body);
    expect(verdict).toMatchObject({ status: 'repaired', reason, records: whole });
    expect(judge(body, verdict.recipe).status).toBe('ok');
  });

  test('a changed unit shows even in a short list', () => {
    const events = changed((s) => ({ duration: s.minutes * 60 })).events.slice(0, 2);
    expect(judge({ events })).toMatchObject({ status: 'repaired', records: whole.slice(0, 2) });
  });
});

describe('breaks', () => {
  test.each([
    ['an error', { error: 'Token expired' }],
    ['a cut-off body', JSON.stringify({ events: later.map(write) }).slice(0, -40)],
    ['titles gone, descriptions left', changed(() => ({ title: undefined }))],
    ['titles gone, categories left', changed((s) => ({ title: undefined, categoryName: s.genre }))],
    ['titles gone, original titles left', changed((s) => ({ title: undefined, originalTitle: s.title }))],
    ['starts gone, stops left', changed((s) => ({ start: undefined, eventEnd: s.stop }))],
    ['most titles gone', changed((s, at) => ({ title: at === 0 ? s.title : null }))],
    ['times that lost their offset', changed((s) => ({ start: s.start.slice(0, 19) }))],
    ['one placeholder for every start', changed(() => ({ start: '2026-06-11T00:00:00Z' }))],
  ])('%s', (_, body) => {
    expect(judge(body).status).toBe('broken');
  });

  test('a cut-off XMLTV file', () => {
    const xml = '<tv><programme start="20260610180000" channel="a"><title>News</title></programme></tv>';
    expect(judge(xml, recipeOf(xml)).status).toBe('ok');
    expect(judge(xml.slice(0, -5), recipeOf(xml)).status).toBe('broken');
  });
});

test('when meaningless keys trade places, no wrong value is trusted', async () => {
  const cellsOf = (s) => [s.epoch, s.epoch + s.minutes * 60, s.title, s.about, s.genre];
  const bodyOf = (shows, keys) =>
    shows.map((s) => Object.fromEntries(cellsOf(s).map((cell, at) => [keys[at], cell])));
  const keys = ['a', 'b', 'c', 'd', 'e'];
  const known = recipeOf(bodyOf(evening(), keys));
  const property = fc.property(fc.shuffledSubarray(keys, { minLength: keys.length }), (shuffled) => {
    const { records = later } = judge(bodyOf(later, shuffled), known);
    expect(essentials(records)).toEqual(essentials(later));
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});

describe('values that change places under the same keys', () => {
  const full = (s) => ({ start: s.start, end: s.stop, title: s.title, genre: s.genre, channel: s.channel });
  const known = recipeOf(evening().map(full));
  const after = (shows, change) =>
    judge(
      shows.map((s, at) => ({ ...full(s), ...change(s, at) })),
      known,
    );

  test.each([
    ['start and stop', (s) => ({ start: s.stop, end: s.start })],
    ['title and genre', (s) => ({ title: s.genre, genre: s.title })],
    ['title and channel', (s) => ({ title: 'One', channel: s.title })],
  ])('%s', (_, change) => {
    expect(after(later, change).status).toBe('broken');
  });

  test('the title becomes the episode, and the series gets a new key', () => {
    const episodes = ['Old Wounds', 'Homecoming', 'Blind Spot'];
    const shows = evening('One', '2026-06-11');
    const verdict = after(shows, (s, at) => ({ title: episodes[at % 3], seriesTitle: s.title }));
    expect(verdict.status).toBe('repaired');
    expect(essentials(verdict.records)).toEqual(essentials(shows));
  });
});

test('a short list heals when its titles are recognised', () => {
  const [{ start, title }] = evening();
  const verdict = judge({ data: [{ start, name: title }] }, recipeOf([{ start, title }]));
  expect(verdict).toMatchObject({ status: 'repaired', records: [{ start, title }] });
});
