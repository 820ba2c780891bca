import type { Command } from 'commander';
import type { RemovedSource, Source } from '../store/sources.ts';
import { wholeNumber } from './arguments.ts';
import { withStore, withTracker } from './data-access.ts';
import { guideOptionsOf } from './guide/source-options.ts';
import { columns, type CommonOptions, localTime, print } from './output.ts';
import { SAME_PRODUCT, withAdvice } from './other-product.ts';
import { choicesOf, type TrackingOptions, withTrackingOptions } from './tracking-options.ts';

function describeSources(sources: Source[]): string {
  const rows = sources.map(({ id, kind, status, checkedAt, paused, dueAt, awaitedAt, title, url }) => [
    id,
    kind,
    status,
    localTime(checkedAt),
    paused ? 'paused' : awaitedAt === null ? localTime(dueAt) : 'awaits your browser',
    title,
    url,
  ]);
  const headings = ['Id', 'Kind', 'Status', 'Checked', 'Next', 'Source', 'Address'];
  return columns(headings, rows) || 'Nothing is tracked yet. Start with: tidemark add ADDRESS';
}

function describeRemoved(sources: RemovedSource[]): string {
  const rows = sources.map(({ id, kind, removedAt, title, url }) => [
    id,
    kind,
    localTime(removedAt),
    title,
    url,
  ]);
  return (
    columns(['Id', 'Kind', 'Removed', 'Source', 'Address'], rows) || 'No removed source can be brought back.'
  );
}

async function edit(id: number, _: unknown, command: Command): Promise<void> {
  type EditOptions = TrackingOptions & {
    url?: string;
    timezone?: string;
    pause?: boolean;
    resume?: boolean;
    sameProduct?: boolean;
  };
  const options = command.optsWithGlobals<EditOptions>();
  const { url, timezone } = options;
  const paused = options.resume ? false : options.pause;
  const before = await withStore(command, ({ sources }) => sources.get(id));
  const guide = guideOptionsOf(options, before.options.guide);
  const changes = {
    ...choicesOf(options),
    url,
    timezone,
    paused,
    guide,
    isSameProduct: options.sameProduct,
  };
  const source = await withTracker(command, (tracker) => tracker.sources.updateSource(id, changes)).catch(
    withAdvice(`to track it separately, use "tidemark add"`),
  );
  print(options, source, () => describeSources([source]));
}

export function addSourceCommands(program: Command): void {
  program
    .command('sources')
    .description('list what is tracked')
    .option('--removed', 'list those that were removed, and can still be brought back')
    .action((_, command: Command) =>
      withStore(command, ({ sources }) => {
        const options = command.optsWithGlobals<CommonOptions & { removed?: boolean }>();
        if (options.removed) print(options, sources.removed(), describeRemoved);
        else print(options, sources.all(), describeSources);
      }),
    );
  withTrackingOptions(program.command('edit'))
    .description('change a source; its history stays')
    .argument('<id>', 'source id', wholeNumber)
    .option('--url <address>', 'its new address')
    .addOption(SAME_PRODUCT)
    .option('--timezone <zone>', 'the IANA zone of its clock times')
    .option('--pause', 'stop checking it')
    .option('--resume', 'check it again')
    .action(edit);
  program
    .command('remove')
    .description('stop tracking a source')
    .argument('<id>', 'source id', wholeNumber)
    .option('--undo', 'bring a removed source back')
    .action(async (id: number, { undo }: { undo?: boolean }, command: Command) => {
      await withTracker(command, (tracker) =>
        undo ? tracker.sources.restoreSource(id) : tracker.sources.deleteSource(id),
      );
      print(command.optsWithGlobals(), { id, removed: !undo }, () =>
        undo
          ? `Source ${id} is back.`
          : `Source ${id} is removed. To bring it back: tidemark remove ${id} --undo`,
      );
    });
}
