import type { Command } from 'commander';
import { withTracker } from './data-access.ts';
import { print } from './output.ts';

export function addRateCommands(program: Command): void {
  program
    .command('rates')
    .description('set the rates at which currencies are compared, as in: rates EUR USD=0.92 GBP=1.17')
    .argument('<home>', 'your currency')
    .argument('[rate...]', 'what one unit of another is worth in it')
    .action(async (home: string, given: string[], _, command: Command) => {
      const worth = Object.fromEntries(
        given.map((rate) => rate.toUpperCase().split('=') as [string, string]),
      );
      const rates = { home: home.toUpperCase(), worth };
      await withTracker(command, (tracker) => tracker.rates.setRates(rates));
      print(command.optsWithGlobals(), rates, () => `Prices are compared in ${rates.home}.`);
    });
}
