import type { Command } from 'commander';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { print } from './output.ts';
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
    .command('unmerge')
    .description('undo a merge')
    .argument('<id>', 'the product that others were merged into', wholeNumber)
    .argument('[other...]', 'the products to bring back; by default those of its last merge', wholeNumbers)
    .action(async (id: number, others: number[], _, command: Command) => {
      const productIds = await withTracker(command, (tracker) =>
        tracker.products.unmergeProducts(id, others.length > 0 ? others : undefined),
      );
      const back = await withStore(command, (store) =>
        productIds.map((productId) => ({ id: productId, name: store.products.nameOf(productId) })),
      );
      print(command.optsWithGlobals(), back, () =>
        back.map((product) => `Product ${product.id} is back: ${product.name}`).join('\n'),
      );
    });
  program
    .command('split')
    .description('take an offer out of its group, as the product that it was')
    .argument('<id>', 'product id', wholeNumber)
    .argument('<offer>', 'offer id', wholeNumber)
    .action(async (id: number, offerId: number, _, command: Command) => {
      await showProducts(
        command,
        await withTracker(command, (tracker) => tracker.products.splitOffer(id, offerId)),
      );
    });
}
