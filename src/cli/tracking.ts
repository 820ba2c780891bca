import type { Command } from 'commander';
import { TidemarkError } from '../error.ts';
import type { Kind } from '../reader/kinds.ts';
import { counted } from '../text/phrases.ts';
import { isGood } from '../store/check-status.ts';
import type { AddResult } from '../tracker/sources/add.ts';
import type { CheckResult } from '../tracker/checks/check.ts';
import { deliverAndReport } from './alerts.ts';
import { wholeNumber, wholeNumbers, withTracker } from './data-access.ts';
import { guideOptionsOf, templateFor } from './guide/source-options.ts';
import { columns, type CommonOptions, complain, print } from './output.ts';
import { withProgress } from './progress-line.ts';
import { hintsOf, type ReadingOptions, withReadingOptions } from './reading-options.ts';
import { choicesOf, type TrackingOptions, withTrackingOptions } from './tracking-options.ts';

const RECORD_NOUNS: Record<Kind, string> = {
  price: 'price',
  list: 'item',
  guide: 'programme',
  table: 'row',
  value: 'value',
};

/** A page is tracked even if its first reading is held, or it is a search with no results yet. */
function isAdded(result: AddResult): result is AddResult & { id: number } {
  return result.id !== null && (isGood(result.status) || !result.alreadyTracked);
}

function describeAdded(result: AddResult, template: string | undefined): string[] {
  if (!isAdded(result)) return [];
  const { id, title, kind, recordCount, alreadyTracked } = result;
  const verb = result.isBroughtBack
    ? 'Brought back, with its history,'
    : alreadyTracked
      ? 'Already tracking'
      : 'Tracking';
  if (result.status === 'held') {
    return [`${verb} ${title} as source ${id}. ${result.reason}`, `To look at it: tidemark repair ${id}`];
  }
  const added = [
    `${verb} ${title} as source ${id}: ${counted(recordCount, RECORD_NOUNS[kind])}.`,
    result.reason,
  ]
    .filter(Boolean)
    .join(' ');
  if (kind !== 'guide' || template === undefined) return [added];
  return [added, `Its address is for one day. To keep a week ahead: tidemark edit ${id} --days 7`];
}

function complainOfTrouble(troubled: (AddResult | CheckResult)[], asked: number): void {
  for (const { url, reason } of troubled) complain(asked > 1 ? `${url}: ${reason}` : reason!);
}

async function add(urls: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<TrackingOptions & ReadingOptions & { to?: number }>();
  const { kind, date, timezone } = options;
  const choices = {
    ...choicesOf(options),
    kind,
    date,
    timezone,
    hints: hintsOf(options),
    productId: options.to,
  };
  const guide = guideOptionsOf(options);
  const templates = await Promise.all(urls.map((url) => templateFor(url, timezone)));
  const inputs = urls.map((url, index) => ({
    ...choices,
    guide,
    url: (guide?.days && templates[index]) || url,
  }));
  const results = await withTracker(command, (tracker) =>
    withProgress((progress) => tracker.sources.addAll(inputs, progress)),
  );
  const offers = guide?.days ? [] : templates;
  print(options, results, () =>
    results.flatMap((result, index) => describeAdded(result, offers[index])).join('\n'),
  );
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
    .option('--to <product>', 'add it to this product, as another shop', wholeNumber)
    .action(add);
  program
    .command('check')
    .description('check the sources that are due, or those named')
    .argument('[id...]', 'source ids', wholeNumbers, [])
    .option('--all', 'check every source')
    .action(check);
}
