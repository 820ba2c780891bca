import { type Command, Option } from 'commander';
import type { PictureSubject } from '../tracker/pictures/operations.ts';
import { wholeNumber } from './arguments.ts';
import { withTracker } from './data-access.ts';
import { print } from './output.ts';

const OTHER_SUBJECTS = ['offer', 'channel', 'programme'] as const;

export function addPictureCommand(program: Command): void {
  program
    .command('picture')
    .description("print the path of a product's picture or a channel's logo, fetching it if need be")
    .argument('<id>', 'of the product', wholeNumber)
    .option('--offer', 'the id is that of an offer, such as an item of a list')
    .addOption(new Option('--channel', 'the id is that of a TV channel').conflicts('offer'))
    .addOption(new Option('--programme', 'the id is that of a programme').conflicts(['offer', 'channel']))
    .action(async (id: number, options: Partial<Record<PictureSubject['of'], boolean>>, command: Command) => {
      const of = OTHER_SUBJECTS.find((name) => options[name]) ?? 'product';
      const file = await withTracker(command, ({ pictures }) => pictures.fetchPicture({ of, id }));
      print(command.optsWithGlobals(), { file }, () => file);
    });
}
