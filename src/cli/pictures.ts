import type { Command } from 'commander';
import { wholeNumber, withTracker } from './data-access.ts';
import { print } from './output.ts';

export function addPictureCommand(program: Command): void {
  program
    .command('picture')
    .description("print the path of a product's picture, fetching it if need be")
    .argument('<id>', 'of the product', wholeNumber)
    .option('--offer', 'the id is that of an offer, such as an item of a list')
    .action(async (id: number, { offer }: { offer?: boolean }, command: Command) => {
      const file = await withTracker(command, ({ pictures }) =>
        pictures.fetchPicture({ of: offer ? 'offer' : 'product', id }),
      );
      print(command.optsWithGlobals(), { file }, () => file);
    });
}
