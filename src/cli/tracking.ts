import { type Command, Option } from 'commander';
import { TidemarkError } from '../error.ts';
import { isGood } from '../store/check-status.ts';
import type { CheckResult } from '../tracker/checks/result.ts';
import type { AddResult } from '../tracker/sources/add-result.ts';
import { describeAdded, isAdded } from './added.ts';
import { deliverAndReport } from './alerts.ts';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { withTracker } from './data-access.ts';
import { guideOptionsOf } from './guide/source-options.ts';
import { columns, type CommonOptions, complain, print } from './output.ts';
import { withProgress } from './progress-line.ts';
import { hintsOf, type ReadingOptions, withReadingOptions } from './reading-options.ts';
import { choicesOf, type TrackingOptions, withTrackingOptions } from './tracking-options.ts';

interface AddOptions extends TrackingOptions, ReadingOptions {
  allVariants?: boolean;
  to?: number;
  sameBarcode?: boolean;
  target?: string;
}

function complainOfTrouble(troubled: (AddResult | CheckResult)[], asked: number): void {
  for (const { url, reason } of troubled) complain(asked > 1 ? `${url}: ${reason}` : reason!);
}

async function add(urls: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<AddOptions>();
  const { kind, date, timezone, target } = options;
  const variants = options.allVariants ? ('all' as const) : options.variant;
  const choices = {
    ...choicesOf(options),
    kind,
    date,
    timezone,
    variants,
    target,
    hints: hintsOf({ ...options, variant: undefined }),
    productId: options.to,
    joinsByBarcode: options.sameBarcode,
  };
  const guide = guideOptionsOf(options);
  const inputs = urls.map((url) => ({ ...choices, guide, url }));
  const results = await withTracker(command, (tracker) =>
    withProgress((progress) => tracker.sources.addAll(inputs, progress)),
  );
  const lines = results.filter(isAdded).map((result) => describeAdded(result, variants !== undefined));
  print(options, results, () => lines.flat().join('\n'));
  complainOfTrouble(
    results.filter((result) => !isAdded(result)),
    results.length,
  );
}

async function check(ids: number[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & { all?: boolean }>();
  if (options.all && ids.length > 0)
    throw new TidemarkError('invalid', 'Name sources or give --all, but not both.');
  const results = await withTracker(command, async (tracker) => {
    const named = ids.length > 0 ? ids : undefined;
    const checked = await withProgress((progress) =>
      named || options.all ? tracker.checks.checkNow(named, progress) : tracker.checks.checkDue(progress),
    );
    await deliverAndReport(tracker);
    await tracker.settings.runDailyUpkeep();
    return checked;
  });
  const rows = results.map(({ id, status, title, reason }) => [
    id,
    status,
    title,
    isGood(status) ? reason : '',
  ]);
  print(options, results, () => columns(['Id', 'Status', 'Source', 'Note'], rows) || 'No source is due.');
  complainOfTrouble(
    results.filter(({ status }) => !isGood(status)),
    results.length,
  );
}

export function addTrackingCommands(program: Command): void {
  withTrackingOptions(withReadingOptions(program.command('add')))
    .description('track pages, and make their first check')
    .argument('<address...>')
    .addOption(
      new Option('--all-variants', 'track every variant; or repeat --variant for some').conflicts('variant'),
    )
    .option('--target <price>', 'alert at or below this price, in the currency of the page')
    .option('--to <product>', 'add it to this product, as another shop', wholeNumber)
    .addOption(
      new Option('--same-barcode', 'track pages with the same barcode as one product').conflicts('to'),
    )
    .action(add);
  program
    .command('check')
    .description('check the sources that are due, or those named')
    .argument('[id...]', 'source ids', wholeNumbers, [])
    .option('--all', 'check every source')
    .action(check);
}
