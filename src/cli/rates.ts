import type { Command } from 'commander';
import type { DailyStatus } from '../tracker/rates/rates.ts';
import { withStore, withTracker } from './data-access.ts';
import { type CommonOptions, complain, print } from './output.ts';

const HELP = `
Examples:
  tidemark rates                        what is set
  tidemark rates --daily                each day at the European Central Bank's rate
  tidemark rates EUR USD=0.92 GBP=1.17  rates of your own, which replace those typed before`;

interface RatesView {
  home: string | null;
  worth: Record<string, string>;
  daily: DailyStatus;
}

function describeDaily({ on, date, currencies }: DailyStatus): string {
  if (!on) return 'Daily rates are off. To turn them on: tidemark rates --daily';
  const held = date === null ? 'none have come yet' : `the newest are from ${date}`;
  const lapsed = date !== null && currencies.length === 0 ? ', and are too old to count' : '';
  return `Daily rates from the European Central Bank are on; ${held}${lapsed}.`;
}

function describeRates({ home, worth, daily }: RatesView): string {
  return [
    ...(home === null ? [] : [`Prices are compared in ${home}.`]),
    ...Object.entries(worth).map(([code, rate]) => `1 ${code} = ${rate} ${home}, as you typed it.`),
    describeDaily(daily),
  ].join('\n');
}

async function rates(
  typed: string | undefined,
  given: string[],
  _: unknown,
  command: Command,
): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & { daily?: boolean }>();
  const [home, on] = [typed?.toUpperCase(), options.daily];
  const worth = Object.fromEntries(given.map((rate) => rate.toUpperCase().split('=') as [string, string]));
  if (home !== undefined && (given.length > 0 || on === undefined))
    await withTracker(command, (tracker) => tracker.rates.setRates({ home, worth }));
  if (on !== undefined) await withTracker(command, (tracker) => tracker.rates.setDailyRates({ on, home }));

  const { dailyStatusOf, typedRatesOf } = await import('../tracker/rates/rates.ts');
  const shown = await withStore(command, (store): RatesView => ({
    ...(typedRatesOf(store) ?? { home: null, worth: {} }),
    daily: dailyStatusOf(store, Date.now()),
  }));
  print(options, shown, describeRates);
  if (shown.daily.fault) complain(`The daily rates could not be fetched. ${shown.daily.fault}`, on ? 1 : 0);
}

export function addRateCommands(program: Command): void {
  program
    .command('rates')
    .description('show or set the rates at which currencies are compared')
    .argument('[home]', 'your currency')
    .argument('[rate...]', 'what one unit of another is worth in it, as USD=0.92')
    .option('--daily', 'fetch the European Central Bank’s rates, now and each working day')
    .option('--no-daily', 'stop fetching and using them')
    .addHelpText('after', HELP)
    .action(rates);
}
