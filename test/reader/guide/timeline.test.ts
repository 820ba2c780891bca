import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildTimeline } from '../../../src/reader/guide/times/timeline.ts';
import { parseClock } from '../../../src/values/clock.ts';
import { parseDay } from '../../../src/values/day.ts';

/** Each time is "start" or "start-stop". */
function place(times, date = '2026-06-10', zone = 'UTC') {
  const slots = times.map((time, at) => {
    const [start, stop] = time.split('-').map((each) => ({ clock: parseClock(each) }));
    return { channel: null, title: `Part ${at}`, start, stop };
  });
  return buildTimeline(slots, { day: parseDay(date), zone }).programmes;
}

const short = (instant) => instant?.slice(8, 16).replace('T', ' ') ?? null;

test.each([
  ['midnight', '21:00 23:30 00:30', '10 21:00, 10 23:30, 11 00:30'],
  ['hours past 24', '23:00 24:30 26:00', '10 23:00, 11 00:30, 11 02:00'],
  ["last night's programme", '23:10 01:00 09:00 20:00', '09 23:10, 10 01:00, 10 09:00, 10 20:00'],
  ['a late evening', '23:00 00:05 01:00 02:00', '10 23:00, 11 00:05, 11 01:00, 11 02:00'],
  [
    'am and pm given once',
    '11.00am 12.30 6.00 12.15 2.00',
    '10 11:00, 10 12:30, 10 18:00, 11 00:15, 11 02:00',
  ],
  ['pm given late', '9.00 11.30 1.00pm', '10 09:00, 10 11:30, 10 13:00'],
  ['am and pm never given', '9:00 11:00 1:00 6:00', '10 09:00, 10 11:00, 10 13:00, 10 18:00'],
  ['pm given with the stop', '11:30-1:00pm 7:00-8:00pm', '10 11:30, 10 19:00'],
  [
    'a row out of place',
    '08:00 09:00 22:00 10:00 11:00 13:00',
    '10 08:00, 10 09:00, 10 10:00, 10 11:00, 10 13:00, 10 22:00',
  ],
])('starts are right with %s', (_, times, expected) => {
  expect(
    place(times.split(' '))
      .map(({ start }) => short(start))
      .join(', '),
  ).toBe(expected);
});

test('the hour that autumn repeats is passed twice', () => {
  const programmes = place(
    ['22:00', '23:30', '01:15-01:40', '01:40-01:10', '01:10-02:00'],
    '2026-10-24',
    'Europe/London',
  );
  expect(programmes.slice(2).map(({ start, stop }) => `${short(start)} to ${short(stop)}`)).toEqual([
    '25 00:15 to 25 00:40',
    '25 00:40 to 25 01:10',
    '25 01:10 to 25 02:00',
  ]);
});

test('a missing stop is the next start on the channel, unless that is half a day away', () => {
  expect(place(['06:00', '07:00', '21:00']).map(({ stop }) => short(stop))).toEqual(['10 07:00', null, null]);
});

test('a repeated programme is kept once, with what either showing tells', () => {
  const slot = { channel: 'Quay 2', title: 'Gulls', start: { instant: 0 } };
  expect(
    buildTimeline([slot, { ...slot, minutes: 30, episode: 'Chips' }], { day: undefined, zone: 'UTC' })
      .programmes,
  ).toEqual([
    {
      channel: 'Quay 2',
      title: 'Gulls',
      episode: 'Chips',
      start: '1970-01-01T00:00:00Z',
      stop: '1970-01-01T00:30:00Z',
    },
  ]);
});

test('a day of programmes comes back from its clock times, on any night of the year', async () => {
  const date = fc.constantFrom('2026-03-28', '2026-06-10', '2026-10-24', '2026-12-31');
  const lengths = fc.array(fc.constantFrom(15, 25, 45, 55), { minLength: 20, maxLength: 30 });
  const property = fc.property(date, lengths, fc.constantFrom('h23', 'h12'), (day, minutes, hourCycle) => {
    let instant = Date.parse(`${day}T13:00Z`);
    const instants = minutes.map((length) => (instant += length * 60_000));
    const format = new Intl.DateTimeFormat('en-US', {
      timeZone: 'Europe/Berlin',
      timeStyle: 'short',
      hourCycle,
    });
    const programmes = place(
      instants.map((each) => format.format(each)),
      day,
      'Europe/Berlin',
    );
    expect(programmes.map(({ start }) => Date.parse(start))).toEqual(instants);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
