import type { Command } from 'commander';
import { wholeNumber, wholeNumbers, withTracker } from './data-access.ts';
import { showProducts } from './products.ts';

export function addMergeCommands(program: Command): void {
  program
    .command('merge')
    .description('group products as one')
    .argument('<id>', 'the product to keep', wholeNumber)
    .argument('<other...>', 'the products to move into it', wholeNumbers)
    .action(async (id: number, others: number[], _, command: Command) => {
      await withTracker(command, (tracker) => tracker.products.mergeProducts(id, others));
      await showProducts(command, id);
    });
  program
    .command('split')
    .description('take an offer out of its group')
    .argument('<id>', 'product id', wholeNumber)
    .argument('<offer>', 'offer id', wholeNumber)
    .action(async (id: number, offerId: number, _, command: Command) => {
      await showProducts(
        command,
        await withTracker(command, (tracker) => tracker.products.splitOffer(id, offerId)),
      );
    });
}
