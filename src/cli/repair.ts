import { type Command, Option } from 'commander';
import { counted } from '../text/phrases.ts';
import { isGood } from '../store/check-status.ts';
import type { RepairResult } from '../tracker/review/repair.ts';
import type { Replayed } from '../tracker/review/replay.ts';
import type { Review } from '../tracker/review/review.ts';
import { wholeNumber, withTracker } from './data-access.ts';
import { columns, type CommonOptions, complain, localTime, money, print } from './output.ts';
import { type HintOptions, hintsOf, withHintOptions } from './reading-options.ts';
import { recordColumns } from './records.ts';

const SHOWN_RECORDS = 10;

interface RepairOptions extends CommonOptions, HintOptions {
  accept?: boolean;
  relearn?: boolean;
  ignore?: boolean;
  undo?: boolean;
}

function describeReview({ source, proposal }: Review): string {
  if (isGood(source.status)) return `${source.title} reads well. If its value is wrong, set it with --field.`;
  const records =
    proposal && recordColumns({ kind: source.kind, records: proposal.records.slice(0, SHOWN_RECORDS) });
  return [
    `${source.title}: ${source.reason}`,
    records && `The best guess, of ${counted(proposal.recordCount, 'record')}:\n${records}`,
    `Choose ${records ? '--accept, ' : ''}--field NAME=VALUE, --relearn or --ignore.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeRepair({ title, status, healed }: RepairResult): string {
  return isGood(status) ? `${title} reads well; ${counted(healed.length, 'past check')} read again.` : '';
}

function repair(id: number, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<RepairOptions>();
  const hints = hintsOf(options) ?? (options.relearn ? {} : undefined);
  return withTracker(command, async (tracker) => {
    if (options.ignore) {
      await tracker.review.ignoreBreak(id);
      return print(
        options,
        { id, ignored: true },
        () => 'The warning closes by itself if the page recovers.',
      );
    }
    if (options.undo)
      return print(options, await tracker.review.undoRepair(id), () => 'The repair is undone.');
    if (!options.accept && !hints) return print(options, await tracker.review.reviewOf(id), describeReview);
    const result = await (hints ? tracker.review.teach(id, hints) : tracker.review.acceptProposal(id));
    print(options, result, describeRepair);
    if (!isGood(result.status)) complain(result.reason!);
  });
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

export function addRepairCommands(program: Command): void {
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
    .description('review a layout break, and mend it')
    .argument('<id>', 'source id', wholeNumber)
    .addOption(
      new Option('--accept', 'take the best guess as right').conflicts([
        'field',
        'relearn',
        'ignore',
        'undo',
      ]),
    )
    .addOption(new Option('--relearn', 'learn the page afresh').conflicts(['ignore', 'undo']))
    .addOption(new Option('--ignore', 'leave it, and say no more about it').conflicts(['field', 'undo']))
    .addOption(
      new Option('--undo', 'take back the last automatic repair, and all that it read').conflicts('field'),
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
