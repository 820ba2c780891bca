import Big from 'big.js';
import { expect, test } from 'vitest';
import { readBankFile } from '../../src/tracker/rates/bank.ts';
import { dailyStatusOf, ratesOf, typedRatesOf } from '../../src/tracker/rates/rates.ts';
import { parseDay } from '../../src/values/day.ts';
import { BY_DATE, openWorldWithBank, startBank } from '../support/bank.ts';
import { commandLine } from '../support/command-line.ts';
import { fileOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

const timeOf = (text: string) => Date.parse(`${text.length < 16 ? '2026-' : ''}${text}Z`);

/** It is the morning of Wednesday 10 June, with one product in pounds. */
async function open({ on = true } = {}) {
  const { world, bank } = await openWorldWithBank();
  const shop = await startSite();
  await world.tracker.sources.add({ url: shop.put('/drive', productPage({ price: '100.00' })) });
  if (on) await world.tracker.rates.setDailyRates({ on });
  if (on) bank.asked();
  return {
    world,
    bank,
    shop,
    status: () => dailyStatusOf(world.store, world.now()),
    /** What a hundred euros are in dollars. */
    dollars: (at?: string) =>
      ratesOf(world.store)
        .convert(new Big(100), 'EUR', 'USD', at ? timeOf(at) : world.now())
        ?.toNumber(),
    /** Runs the scheduler's tick at that time, and gives the files that it asked for. */
    tick: async (at: string) => {
      world.clock.time = timeOf(at);
      await world.tracker.checks.checkDue();
      return bank.asked();
    },
  };
}

test('reads the bank’s own form, in any chunks', async () => {
  const file = `<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01" xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
\t<gesmes:subject>Reference rates</gesmes:subject>
\t<gesmes:Sender><gesmes:name>European Central Bank</gesmes:name></gesmes:Sender>
\t<Cube>\n\t\t<Cube time='2026-06-09'>
\t\t\t<Cube currency='USD' rate='1.1000'/>\n<Cube currency='IDR' rate='18000.50'/><Cube currency='RUB' rate='N/A'/>
\t\t</Cube>\n\t</Cube>\n</gesmes:Envelope>`;
  expect(await readBankFile(file.split(''), 0)).toEqual([
    { day: parseDay('2026-06-09'), perEuro: { USD: '1.1000', IDR: '18000.50' } },
  ]);
});

test('nothing is fetched unasked, or after turning it off', async () => {
  const { world, bank, tick, dollars } = await open({ on: false });
  await world.tracker.rates.setRates({ home: 'GBP', worth: { JPY: '0.005' } });
  expect([await tick('06-10T17:00'), dollars()]).toEqual([[], undefined]);
  await world.tracker.rates.setDailyRates({ on: true });
  expect([bank.asked(), dollars()]).toEqual([['hist-90d'], 110]);
  await world.tracker.rates.setDailyRates({ on: false });
  expect([await tick('06-11T17:00'), dollars('06-10T17:00')]).toEqual([[], undefined]);
  expect(typedRatesOf(world.store)).toEqual({ home: 'GBP', worth: { JPY: '0.005' } });
});

test('keeps up with one small request each working day, across a restart, and leaves the past alone', async () => {
  const { world, tick, dollars } = await open();
  expect([typedRatesOf(world.store)?.home, dollars()]).toEqual(['GBP', 109]);
  expect([await tick('06-10T15:59'), dollars()]).toEqual([[], 109]);
  expect([await tick('06-10T16:00'), dollars(), dollars('06-10T15:59')]).toEqual([['daily'], 110, 109]);
  await world.restart();
  expect([await tick('06-11T09:00'), await tick('06-11T17:00'), await tick('06-12T17:00')]).toEqual([
    [],
    ['daily'],
    ['daily'],
  ]);
  expect([await tick('06-13T17:00'), await tick('06-14T17:00'), dollars()]).toEqual([[], [], 112]);
  expect([await tick('06-15T17:00'), dollars()]).toEqual([['daily'], 115]);
});

test('a holiday is asked for once', async () => {
  const { bank, tick, dollars, status } = await open();
  bank.ratesOn = (date) => (date === '2026-06-10' ? undefined : BY_DATE(date));
  expect([await tick('06-10T17:00'), await tick('06-11T12:00'), dollars()]).toEqual([['daily'], [], 109]);
  expect(status().fault).toBeNull();
  expect([await tick('06-11T17:00'), dollars()]).toEqual([['hist-90d'], 111]);
});

test('misses no day after an hour, weeks or months away', async () => {
  const { tick, dollars } = await open();
  // The bank has already put Thursday in Wednesday's place.
  expect([await tick('06-11T15:30'), dollars()]).toEqual([['daily', 'hist-90d'], 110]);
  expect([await tick('07-20T12:00'), dollars('06-25T20:00')]).toEqual([['hist-90d'], 125]);
  expect([await tick('12-01T12:00'), dollars('07-28T20:00')]).toEqual([['hist'], 128]);
});

test('an import of older prices brings the rates of their time, and none older', async () => {
  const { world, bank, tick, dollars } = await open();
  const file = fileOf('Date,Price\n2024-03-17,120\n');
  await world.tracker.transfer.importFile(file, { name: 'old.csv', productId: 1 });
  expect([bank.asked(), dollars('2024-03-17T12:00'), dollars('2024-03-01T12:00')]).toEqual([
    ['hist'],
    115,
    undefined,
  ]);
  expect(await tick('06-10T10:00')).toEqual([]);
});

test.each<[string, (file: string) => Response]>([
  ['an error', () => new Response('', { status: 500 })],
  ['nothing', () => new Response('')],
  ['a page', () => new Response('<html><body><h1>Back soon</h1></body></html>')],
  ['a file that is cut off', (file) => new Response(file.slice(0, file.indexOf('<Cube currency="JPY"')))],
  ['a rate of zero', (file) => new Response(file.replace('"0.8"', '"0"'))],
  ['a decimal comma', (file) => new Response(file.replace('"0.8"', '"0,8"'))],
  ['a currency twice', (file) => new Response(file.replace('GBP', 'USD'))],
  ['no such date', (file) => new Response(file.replace('06-10', '06-31'))],
  ['a day with no rates', (file) => new Response(file.replaceAll(/<Cube currency.*?>/g, ''))],
])('%s from the bank leaves the old rates, says so, and is tried again in an hour', async (_, answer) => {
  const { bank, tick, dollars, status } = await open();
  bank.answer = answer;
  expect([await tick('06-10T17:00'), await tick('06-10T17:59'), dollars()]).toEqual([['daily'], [], 109]);
  expect(status()).toMatchObject({
    date: '2026-06-09',
    fault: expect.stringMatching(/500|not a whole list/),
  });
  bank.answer = (file) => new Response(file);
  expect([await tick('06-10T18:00'), dollars(), status().fault]).toEqual([['daily'], 110, null]);
});

test('rates that have lapsed are no rates, and one alert says so', async () => {
  const { world, bank, tick, dollars, status } = await open();
  bank.answer = () => new Response('', { status: 500 });
  await tick('06-15T17:00');
  expect([dollars(), world.store.alerts.latest()]).toEqual([109, []]);
  await tick('06-16T17:00');
  await tick('06-17T17:00');
  expect([dollars(), status().currencies]).toEqual([undefined, []]);
  expect(world.store.alerts.latest()).toMatchObject([{ message: expect.stringContaining('too old') }]);
});

test('ticks that overlap ask once, and an answer that comes after turning off is dropped', async () => {
  const { world, bank, tick } = await open();
  bank.answer = async (file) => {
    await world.tracker.checks.checkDue();
    await world.tracker.rates.setDailyRates({ on: false });
    return new Response(file);
  };
  expect([await tick('06-10T17:00'), world.store.dailyRates.latest()]).toEqual([['daily'], undefined]);
});

test('a clock that was ahead holds nothing up', async () => {
  const { bank, tick, dollars } = await open();
  bank.answer = () => new Response('', { status: 500 });
  await tick('2031-01-01T12:00');
  bank.answer = (file) => new Response(file);
  expect([await tick('06-10T17:00'), dollars()]).toEqual([['daily'], 110]);
});

test('a new rate sorts the products again', async () => {
  const { world, bank, shop, tick } = await open();
  const page = productPage({ name: 'Lumora Monitor', price: '120.00', currency: 'EUR' });
  await world.tracker.sources.add({ url: shop.put('/monitor', page) });
  const order = () => world.store.products.search({ sort: 'price' }).products.map(({ id }) => id);
  expect(order()).toEqual([2, 1]);
  bank.ratesOn = () => ({ GBP: '0.9' });
  await tick('06-10T16:00');
  expect(order()).toEqual([1, 2]);
});

test('a rate that takes a price and a build under their targets alerts at once, and only once', async () => {
  const { world, bank, tick } = await open();
  await world.tracker.alerts.addRule({
    productId: 1,
    condition: { type: 'below', amount: '120', currency: 'EUR' },
  });
  const build = await world.tracker.builds.createBuild('Server', [{ productId: 1, quantity: 2 }]);
  await world.tracker.builds.setTarget(build, { amount: '240', currency: 'EUR' });
  await tick('06-10T16:00');
  expect(world.store.alerts.latest()).toEqual([]);
  bank.ratesOn = () => ({ GBP: '0.9' });
  for (const day of ['06-11', '06-12']) {
    await world.advance(timeOf(`${day}T15:00`) - world.now());
    await tick(`${day}T16:00`);
    expect(world.store.alerts.latest()).toMatchObject(
      Array(2).fill({ type: 'below', at: timeOf('06-11T16:00') }),
    );
  }
});

test.each(['checkDue', 'checkNow'] as const)(
  'after weeks away, %s has its rates before it judges',
  async (check) => {
    const { world, bank } = await open();
    await world.tracker.alerts.addRule({
      productId: 1,
      condition: { type: 'below', amount: '120', currency: 'EUR' },
    });
    world.clock.time = timeOf('07-20T12:00');
    await world.tracker.checks[check]();
    expect([bank.asked(), world.store.alerts.latest()]).toEqual([['hist-90d'], []]);
  },
);

test('the command line turns them on, shows them, and fails when the bank does', async () => {
  const bank = await startBank(Date.now);
  const { run, json } = commandLine({ TIDEMARK_RATES_URL: bank.url });
  expect(await json('rates')).toMatchObject({ home: null, daily: { on: false } });
  expect(await json('rates', 'usd', 'aed=0.27')).toMatchObject({ home: 'USD', worth: { AED: '0.27' } });
  expect(await run('rates', 'USD', 'AED')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('A rate is'),
  });
  expect(bank.asked()).toEqual([]);

  bank.answer = () => new Response('', { status: 500 });
  expect(await run('rates', '--daily')).toMatchObject({ status: 1, stderr: expect.stringContaining('500') });
  bank.answer = (file) => new Response(file);
  expect((await run('rates', 'USD', '--daily')).stdout).toMatch(
    /1 AED = 0.27 USD.*\n.*Central Bank are on; the newest/,
  );
  expect(await json('rates', '--no-daily')).toMatchObject({ worth: { AED: '0.27' }, daily: { on: false } });
});
