import { type Command, Option } from 'commander';
import { TidemarkError } from '../error.ts';
import { counted } from '../text/phrases.ts';
import { hasOffers, type Offer } from '../reader/kinds.ts';
import { isGood } from '../store/check-status.ts';
import type { HeldSource } from '../tracker/review/queue.ts';
import type { RepairResult } from '../tracker/review/repair.ts';
import type { Replayed } from '../tracker/review/replay.ts';
import type { Review } from '../tracker/review/review.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { wholeNumber, wholeNumbers } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { SAME_PRODUCT, withAdvice } from './other-product.ts';
import { columns, type CommonOptions, complain, localTime, money, print } from './output.ts';
import { type HintOptions, hintsOf, withHintOptions } from './reading-options.ts';
import { recordColumns } from './records.ts';

const SHOWN_RECORDS = 10;

interface RepairOptions extends CommonOptions, HintOptions {
  accept?: boolean;
  relearn?: boolean;
  ignore?: boolean;
  undo?: boolean;
  separately?: boolean;
  sameProduct?: boolean;
  check?: number;
  currency?: string;
}

function describeReview({ source, proposal, snapshots }: Review): string {
  if (isGood(source.status)) return `${source.title} reads well. If its value is wrong, set it with --field.`;
  const records =
    proposal && recordColumns({ kind: source.kind, records: proposal.records.slice(0, SHOWN_RECORDS) });
  return [
    `${source.title}: ${source.reason}`,
    records && `The best guess, of ${counted(proposal.recordCount, 'record')}:\n${records}`,
    snapshots.length > 1 &&
      `To pick on another snapshot, add --check with one of: ${snapshots
        .slice(0, SHOWN_RECORDS)
        .map(({ id, at }) => `${id} (${localTime(at)})`)
        .join(', ')}.`,
    records &&
      hasOffers(source.kind) &&
      'If only its currency is wrong, give the right one with --currency CODE.',
    `Choose ${records ? '--accept, ' : ''}--field NAME=VALUE, --relearn or --ignore.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeRepair({ title, status, healed }: RepairResult): string {
  return isGood(status) ? `${title} reads well; ${counted(healed.length, 'past check')} read again.` : '';
}

function describeQueue(queue: HeldSource[]): string {
  const rows = queue.map(({ source: { id, kind, title }, records, recordCount, runnersUp }) => [
    id,
    title,
    kind === 'price' ? money(records[0] as Offer) : counted(recordCount, 'record'),
    runnersUp.map(({ value }) => value).join(', '),
  ]);
  const table = columns(['Id', 'Source', 'Best guess', 'Or else'], rows);
  return table
    ? `${table}\nTo take them as right: tidemark repair ID… --accept`
    : 'No reading waits to be confirmed.';
}

async function repairOne({ review }: Tracker, id: number, options: RepairOptions): Promise<void> {
  const hints = hintsOf(options) ?? (options.relearn ? {} : undefined);
  if (options.ignore) {
    await review.ignoreBreak(id);
    return print(options, { id, ignored: true }, () => 'The warning closes by itself if the page recovers.');
  }
  if (options.undo)
    return print(options, await review.undoRepair(id), () => 'It is undone, and its values are withdrawn.');
  if (options.separately) {
    const added = await review.trackSeparately(id);
    return print(
      options,
      added,
      () => `Tracking ${added.title} as source ${added.id}. Source ${id} is paused.`,
    );
  }
  if (!options.accept && !hints && options.currency === undefined)
    return print(options, await review.reviewOf(id), describeReview);
  const choices = { checkId: options.check, isSameProduct: options.sameProduct, currency: options.currency };
  const result = await (hints ? review.teach(id, hints, choices) : review.acceptProposal(id, choices)).catch(
    withAdvice(`to track it separately, use "tidemark repair ${id} --separately"`),
  );
  print(options, result, describeRepair);
  if (!isGood(result.status)) complain(result.reason!);
}

async function acceptAll({ review }: Tracker, ids: number[], options: RepairOptions): Promise<void> {
  const results: RepairResult[] = [];
  for (const id of ids) {
    await review.acceptProposal(id, { isSameProduct: options.sameProduct, currency: options.currency }).then(
      (result) => results.push(result),
      (error: Error) => complain(`Source ${id}: ${error.message}`),
    );
  }
  print(options, results, () => results.map(describeRepair).filter(Boolean).join('\n'));
}

async function repair(ids: number[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<RepairOptions>();
  if (ids.length === 1) return withTracker(command, (tracker) => repairOne(tracker, ids[0]!, options));
  if (ids.length > 1 && options.accept)
    return withTracker(command, (tracker) => acceptAll(tracker, ids, options));
  if (ids.length > 1 || Object.values(command.opts()).some((value) => value?.length !== 0)) {
    throw new TidemarkError('invalid', 'Name one source, or several with --accept.');
  }
  const { heldSources } = await import('../tracker/review/queue.ts');
  print(options, await withStore(command, heldSources), describeQueue);
}

function describeReplay(replayed: Replayed[], isApplied: boolean): string {
  if (replayed.length === 0) return 'No stored snapshot reads differently now.';
  const rows = replayed.map(({ at, was, offer, recordCount }) => [
    localTime(at),
    was,
    offer ? money(offer) : counted(recordCount, 'record'),
  ]);
  const ending = isApplied
    ? 'These are now recorded.'
    : 'Nothing has changed yet; add --apply to record these.';
  return `${columns(['Check', 'Was', 'Now reads'], rows)}\n${ending}`;
}

export function addReviewCommands(program: Command): void {
  program
    .command('diff')
    .description('tell how a page differs from its last good snapshot')
    .argument('<id>', 'source id', wholeNumber)
    .action(async (id: number, _, command: Command) => {
      const { source, differences } = await withTracker(command, (tracker) => tracker.review.reviewOf(id));
      const lines = [source.reason ?? [], differences].flat();
      print(
        command.optsWithGlobals(),
        { reason: source.reason, differences },
        () => lines.join('\n') || 'The structure is the same.',
      );
    });
  withHintOptions(program.command('repair'))
    .description('review a break or a doubt, and mend it; with no id, list the readings that are held')
    .argument('[id...]', 'source ids', wholeNumbers, [])
    .addOption(SAME_PRODUCT)
    .addOption(
      new Option('--separately', 'track what the page shows now as a new source').conflicts([
        'accept',
        'field',
        'relearn',
        'ignore',
        'undo',
      ]),
    )
    .addOption(
      new Option('--check <id>', 'pick on the snapshot of this check')
        .argParser(wholeNumber)
        .conflicts(['accept', 'ignore', 'undo']),
    )
    .addOption(
      new Option('--accept', 'take the best guess as right').conflicts([
        'field',
        'relearn',
        'ignore',
        'undo',
      ]),
    )
    .addOption(
      new Option('--currency <code>', 'accept the prices as being in this currency, such as CAD').conflicts([
        'separately',
        'ignore',
        'undo',
      ]),
    )
    .addOption(new Option('--relearn', 'learn the page afresh').conflicts(['ignore', 'undo']))
    .addOption(new Option('--ignore', 'leave it, and say no more about it').conflicts(['field', 'undo']))
    .addOption(
      new Option(
        '--undo',
        'take back the last repair, pick or change of address, and all that it read',
      ).conflicts('field'),
    )
    .action(repair);
  program
    .command('replay')
    .description('read stored snapshots again, to fill holes in the history')
    .argument('<id>', 'source id', wholeNumber)
    .option('--all', 'also those that read well at the time')
    .option('--apply', 'record what is found, which is otherwise only shown')
    .action(
      async (id: number, { all, apply = false }: { all?: boolean; apply?: boolean }, command: Command) => {
        const replayed = await withTracker(command, (tracker) => tracker.review.replay(id, { all, apply }));
        print(command.optsWithGlobals(), replayed, () => describeReplay(replayed, apply));
      },
    );
}
