import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { shortName } from '../../src/text/phrases.ts';

const MODULE = new URL('../../src/text/format-number.ts', import.meta.url).href;

// A process takes its locale when it starts, and on Windows not from the environment.
test.skipIf(process.platform === 'win32').each([
  ['en_US.UTF-8', ['$11,499.00', '€1.459', '¥1,200', '5.00']],
  ['de_DE.UTF-8', ['11.499,00 $', '1,459 €', '1.200 ¥', '5,00']],
])('alerts write money as %s does', (locale, expected) => {
  const script = `import { formatMoney } from '${MODULE}';
    const prices = [['11499.00', 'USD'], ['1.459', 'EUR'], ['1200.00', 'JPY'], ['5', null]];
    console.log(prices.map((price) => formatMoney(...price)).join('|'));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    env: { ...process.env, LC_ALL: locale },
    encoding: 'utf8',
  });
  expect(printed.trim().replaceAll('\u00a0', ' ').split('|')).toEqual(expected);
});

test('only a right-to-left name is set apart from its sentence', () => {
  expect(['כונן 8TB', 'Drive 8TB'].map(shortName)).toEqual(['\u2068כונן 8TB\u2069', 'Drive 8TB']);
});
