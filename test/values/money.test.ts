import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMoney, parseDataAmount, parseMoney } from '../../src/values/money.ts';
import { decimalsOf, moneyContext } from '../../src/values/currency.ts';
import { CURRENCY_CODES } from '../../src/values/currency-marks.ts';

describe('parseMoney', () => {
  it.each([
    ['$1,299.95', '1299.95', 'USD'],
    ['1.299,95 €', '1299.95', 'EUR'],
    ['1 299,95 zł', '1299.95', 'PLN'],
    ['CHF 1’299.50', '1299.50', 'CHF'],
    ['Rs. 1,29,999', '129999.00', 'INR'],
    ['€ 1.299,-', '1299.00', 'EUR'],
    ['€12⁹⁹', '12.99', 'EUR'],
    ['12€99', '12.99', 'EUR'],
    ['1 019€95', '1019.95', 'EUR'],
    ['$ 12 99', '12.99', 'USD'],
    ['￥１４，３００', '14300.00', 'JPY'],
    ['KWD 12.500', '12.50', 'KWD'],
    ['١٢٩٫٥٠ ر.س', '129.50', 'SAR'],
    ['Rp 1.550.000', '1550000.00', 'IDR'],
    ['$0.125', '0.125', 'USD'],
    ['$.99', '0.99', 'USD'],
    ['$10 CAD', '10.00', 'CAD'],
    ['NZD $100.70', '100.70', 'NZD'],
    ['1299:-', '1299.00', 'SEK'],
    ['5 ₾', '5.00', 'GEL'],
    ['Pack of 2 $15.00', '15.00', 'USD'],
    ['69 TL 41,90 TL', '69.00', 'TRY'],
    ['20% off: 44.50', '44.50', null],
  ])('%s', (text, amount, currency) => {
    expect(parseMoney(text)).toMatchObject({ amount, currency });
  });

  it.each(['Call for price', '40% off', '12.03.2026', '9'.repeat(100)])('finds none in %s', (text) => {
    expect(parseMoney(text)).toBeUndefined();
  });

  it('reads three decimals after a point only where shops write so', () => {
    expect(parseMoney('$3.459', moneyContext({ language: 'en-US' })).amount).toBe('3.459');
    expect(parseMoney('$3.459', moneyContext({ language: 'es-CL' }))).toMatchObject({
      amount: '3459.00',
      currency: 'CLP',
    });
  });

  it('reads back what Intl writes', async () => {
    const locales = fc.constantFrom(
      ...'en-US:USD en-IN:INR de-DE:EUR de-CH:CHF fr-FR:EUR fr-CA:CAD pt-BR:BRL sv-SE:SEK da-DK:DKK pl-PL:PLN cs-CZ:CZK ru-RU:RUB tr-TR:TRY en-ZA:ZAR ja-JP:JPY ko-KR:KRW ar-EG:EGP ar-KW:KWD he-IL:ILS bn-BD:BDT es-MX:MXN th-TH:THB uk-UA:UAH'.split(
        ' ',
      ),
    );
    const property = fc.property(locales, fc.integer({ min: 1, max: 999_999_999 }), (pair, units) => {
      const [language, currency] = pair.split(':');
      const format = new Intl.NumberFormat(language, { style: 'currency', currency });
      const value = units / 10 ** format.resolvedOptions().maximumFractionDigits;
      const money = parseMoney(format.format(value), moneyContext({ language }));
      expect([Number(money.amount), money.currency, Boolean(money.mark)]).toEqual([value, currency, true]);
    });
    await fc.assert(property, { seed: 4, numRuns: 600 });
  });
});

describe('findMoney', () => {
  it('gives each amount with its place', () => {
    const text = 'Was 59 € now 44,50 € for 2 people';
    expect(findMoney(text).map(({ start, end }) => text.slice(start, end))).toEqual(['59 €', '44,50 €']);
  });

  it.each(['AMD 5600', 'a 6 ft cable', 'TOP 10', 'Canon R 5', '12 try it', 'CAD 2024', '3 Rsomething'])(
    'finds none in %s',
    (text) => {
      expect(findMoney(text)).toEqual([]);
    },
  );

  it('believes a doubtful mark where it is at home', () => {
    expect(findMoney('990 Ft', moneyContext({ url: 'https://bolt.example.hu/' }))[0].currency).toBe('HUF');
  });
});

describe('amountOfData', () => {
  it('takes a point for grouping in a currency with no decimals', () => {
    expect(parseDataAmount('12.990', { currency: 'CLP' })).toBe('12990.00');
  });

  it.each([
    ['165.000', '165.00'],
    [0.1 + 0.2, '0.30'],
    ['1,849.00', '1849.00'],
    ['44,50', '44.50'],
    [-1, undefined],
    [true, undefined],
  ])('%s', (value, amount) => {
    expect(parseDataAmount(value)).toBe(amount);
  });
});

it.each([
  ['1.28万円', '12800.00'],
  ['1万2,800円', '12800.00'],
  ['5만원', '50000.00'],
  ['¥199万能充电器', '199.00'],
])('tens of thousands count only before a currency: %s', (text, amount) => {
  expect(parseMoney(text).amount).toBe(amount);
});

it.runIf(process.versions.cldr.startsWith('48'))(
  'currencies have the decimals of CLDR 48 (needs a Node with it)',
  () => {
    const inIntl = (currency: string) =>
      new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits;
    expect(CURRENCY_CODES.filter((code) => decimalsOf(code) !== inIntl(code))).toEqual([]);
  },
);
