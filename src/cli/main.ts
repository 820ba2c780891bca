import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { TidemarkError } from '../error.ts';
import { addAlertCommands } from './alerts.ts';
import { addExamples } from './examples.ts';
import { addTransferCommands } from './transfer.ts';
import { addExtensionCommands } from './extension.ts';
import { addExtractCommand } from './extract.ts';
import { addGuideCommands } from './guide.ts';
import { addHistoryCommands } from './history.ts';
import { addNetworkCommands } from './network.ts';
import { complain } from './output.ts';
import { addPageCommands } from './page/commands.ts';
import { addShopCommands } from './shops.ts';
import { addListCommands } from './lists.ts';
import { addElsewhereCommands } from './elsewhere.ts';
import { addMergeCommands } from './merges.ts';
import { addRateCommands } from './rates.ts';
import { addBuildCommands } from './builds.ts';
import { addPictureCommand } from './pictures.ts';
import { addProductCommands } from './products.ts';
import { addReviewCommands } from './review.ts';
import { addServeCommands } from './serve.ts';
import { addSourceCommands } from './sources.ts';
import { addSqlCommand } from './sql.ts';
import { addStorageCommands } from './storage.ts';
import { addTrackingCommands } from './tracking.ts';

const WRONG_USAGE = 2;

const program = new Command('tidemark')
  .description(packageJson.description)
  .version(packageJson.version)
  .option('--json', 'print JSON, and nothing else, on standard output')
  .option('--data <folder>', 'the data folder (default: TIDEMARK_DATA, or the usual place)')
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

const GROUPS = {
  'Tracking:': [addTrackingCommands, addSourceCommands, addHistoryCommands, addServeCommands],
  'Products:': [
    addProductCommands,
    addMergeCommands,
    addElsewhereCommands,
    addListCommands,
    addBuildCommands,
    addShopCommands,
    addRateCommands,
    addPictureCommand,
  ],
  'Guides and search:': [addGuideCommands],
  'Alerts:': [addAlertCommands],
  'Layout breaks:': [addReviewCommands],
  'Working out a page:': [addExtractCommand, addPageCommands, addSqlCommand],
  'Data and settings:': [addTransferCommands, addStorageCommands, addNetworkCommands, addExtensionCommands],
};
for (const [heading, adders] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const addCommands of adders) addCommands(program);
}
addExamples(program);

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else if (error instanceof TidemarkError)
    complain(error.message, error.code === 'invalid' ? WRONG_USAGE : 1);
  else complain(`Tidemark stopped on an error: ${(error as Error).message}.`);
});
