import { expect, test } from 'vitest';
import { parseDatedAddress } from '../../../src/reader/guide/navigation/dated-address.ts';
import { fillTemplate } from '../../../src/reader/guide/navigation/template.ts';
import { parseDay } from '../../../src/values/day.ts';

const today = parseDay('2026-06-04');
const zone = 'Europe/Paris';

test.each([
  ['{date}', '2026-06-05'],
  ['%7Bdate:DD.MM.YY%7D', '05.06.26'],
  ['{date:yyyy/M/D}', '2026/6/5'],
  ['{date:YYYY-MM-DDT00%3A00%3D}', '2026-06-05T00%3A00%3D'],
  ['{date+1:YYYYMMDD} {date-5}', '20260606 2026-05-31'],
  ['{date:DDDD D mmm}', 'Friday 5 jun'],
  ['{date@de:dddd}', 'freitag'],
  ['{date:unix} {date:unixms}', '1780610400 1780610400000'],
  ['{day} {day+1}', '1 2'],
  ['{channel} {other} {constructor} {"a":1}', 'one {other} {constructor} {"a":1}'],
])('%s is filled in', (template, expected) => {
  const values = new Map([['channel', 'one']]);
  expect(fillTemplate(template, { day: today + 1, today, zone, values })).toBe(expected);
});

test.each([
  ['/tv?date=2026-06-05', '/tv?date={date}'],
  ['/2026/6/5/one', '/{date:YYYY/M/D}/one'],
  ['/tv/20260605.html', '/tv/{date:YYYYMMDD}.html'],
  ['/tv?d=05.06.2026', '/tv?d={date:DD.MM.YYYY}'],
  ['/tv?d=06%2F05%2F2026', '/tv?d={date:MM%2FDD%2FYYYY}'],
  ['/tv?from=2026-06-05T04:00&to=2026-06-06T04:00', '/tv?from={date}T04:00&to={date+1}T04:00'],
  ['/v/2019-01-01/tv?at=1780610400000', '/v/2019-01-01/tv?at={date:unixms}'],
])('%s suggests a template that gives it back', (address, template) => {
  expect(parseDatedAddress(address, today, zone)).toEqual({ template, date: '2026-06-05' });
  expect(fillTemplate(template, { day: today + 1, today, zone, values: new Map() })).toBe(address);
});

test.each(['/tv?id=20110203', '/tv/2026-13-45', '/tv?at=1780610417', '/tv/today'])(
  '%s holds no date',
  (address) => {
    expect(parseDatedAddress(address, today, zone)).toBeUndefined();
  },
);
