import { type Command, InvalidArgumentError } from 'commander';
import parseDuration from 'parse-duration';
import { TidemarkError } from '../error.ts';
import { counted } from '../extract/text/phrases.ts';
import type { Kind } from '../extract/records.ts';
import { isGood } from '../store/checks.ts';
import type { Source } from '../store/sources.ts';
import type { AddResult } from '../tracker/add.ts';
import type { CheckResult } from '../tracker/check.ts';
import { wholeNumber, wholeNumbers, withStore, withTracker } from './data-access.ts';
import { type GuideFlags, guideOptionsOf, templateFor, withGuideFlags } from './guide/source-options.ts';
import { columns, type CommonOptions, complain, localTime, print } from './output.ts';
import { hintsOf, type ReadingOptions, withReadingOptions } from './reading-options.ts';

const RECORD_NOUNS: Record<Kind, string> = {
  price: 'price',
  list: 'item',
  guide: 'programme',
  table: 'row',
  value: 'value',
};

interface TrackingOptions extends CommonOptions, GuideFlags {
  every?: number;
  pages?: number;
  title?: string;
}

function seconds(text: string): number {
  const duration = /\d\s*[a-z]/i.test(text) ? parseDuration(text, 's') : null;
  if (!duration) throw new InvalidArgumentError('Write it with its unit, as 30m, 6h or 1d.');
  return Math.round(duration);
}

function withTrackingOptions(command: Command): Command {
  return withGuideFlags(command)
    .option('--every <interval>', 'how often to check, such as 30m, 6h or 1d', seconds)
    .option('--pages <count>', 'how many pages of a list to read (default: 5)', wholeNumber)
    .option('--title <title>', 'what to call it');
}

function describeAdded(result: AddResult, template: string | undefined): string[] {
  if (result.id === null || !isGood(result.status)) return [];
  const { id, title, kind, recordCount, alreadyTracked } = result;
  const verb = alreadyTracked ? 'Already tracking' : 'Tracking';
  const added = `${verb} ${title} as source ${id}: ${counted(recordCount, RECORD_NOUNS[kind])}.`;
  if (kind !== 'guide' || template === undefined) return [added];
  return [added, `Its address is for one day. To keep a week ahead: tidemark edit ${id} --days 7`];
}

function complainOfTrouble(results: (AddResult | CheckResult)[]): void {
  for (const { url, status, reason } of results) {
    if (!isGood(status)) complain(results.length > 1 ? `${url}: ${reason}` : reason!);
  }
}

async function add(urls: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<TrackingOptions & ReadingOptions>();
  const { kind, date, timezone, title, every: everySeconds, pages: maxPages } = options;
  const choices = { kind, date, timezone, title, everySeconds, maxPages, hints: hintsOf(options) };
  const guide = guideOptionsOf(options);
  const templates = await Promise.all(urls.map((url) => templateFor(url, timezone)));
  const inputs = urls.map((url, index) => ({
    ...choices,
    guide,
    url: (guide?.days && templates[index]) || url,
  }));
  const results = await withTracker(command, (tracker) => tracker.addAll(inputs));
  const offers = guide?.days ? [] : templates;
  print(options, results, () =>
    results.flatMap((result, index) => describeAdded(result, offers[index])).join('\n'),
  );
  complainOfTrouble(results);
}

async function check(ids: number[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & { all?: boolean }>();
  if (options.all && ids.length > 0)
    throw new TidemarkError('invalid', 'Name sources or give --all, but not both.');
  const results = await withTracker(command, (tracker) => {
    if (ids.length > 0) return tracker.checkNow(ids);
    return options.all ? tracker.checkNow() : tracker.checkDue();
  });
  const rows = results.map(({ id, status, title, reason }) => [
    id,
    status,
    title,
    isGood(status) ? reason : '',
  ]);
  print(options, results, () => columns(['Id', 'Status', 'Source', 'Note'], rows) || 'No source is due.');
  complainOfTrouble(results);
}

function describeSources(sources: Source[]): string {
  const rows = sources.map(({ id, kind, status, checkedAt, paused, dueAt, title, url }) => [
    id,
    kind,
    status,
    localTime(checkedAt),
    paused ? 'paused' : localTime(dueAt),
    title,
    url,
  ]);
  const headings = ['Id', 'Kind', 'Status', 'Checked', 'Next', 'Source', 'Address'];
  return columns(headings, rows) || 'Nothing is tracked yet. Start with: tidemark add ADDRESS';
}

async function edit(id: number, _: unknown, command: Command): Promise<void> {
  type EditOptions = TrackingOptions & { url?: string; timezone?: string; pause?: boolean; resume?: boolean };
  const options = command.optsWithGlobals<EditOptions>();
  const { url, title, timezone, every: everySeconds, pages: maxPages } = options;
  const paused = options.resume ? false : options.pause;
  const before = await withStore(command, ({ sources }) => sources.get(id));
  const guide = guideOptionsOf(options, before.options.guide);
  const template = options.days
    ? await templateFor(url ?? before.url, timezone ?? before.timezone)
    : undefined;
  const changes = { url: template ?? url, title, timezone, everySeconds, maxPages, paused, guide };
  const source = await withTracker(command, (tracker) => tracker.updateSource(id, changes));
  print(options, source, () => describeSources([source]));
}

export function addSourceCommands(program: Command): void {
  withTrackingOptions(withReadingOptions(program.command('add')))
    .description('track pages, and make their first check')
    .argument('<address...>')
    .action(add);
  program
    .command('check')
    .description('check the sources that are due, or those named')
    .argument('[id...]', 'source ids', wholeNumbers, [])
    .option('--all', 'check every source')
    .action(check);
  program
    .command('sources')
    .description('list what is tracked')
    .action(async (_, command: Command) => {
      print(
        command.optsWithGlobals(),
        await withStore(command, ({ sources }) => sources.all()),
        describeSources,
      );
    });
  withTrackingOptions(program.command('edit'))
    .description('change a source; its history stays')
    .argument('<id>', 'source id', wholeNumber)
    .option('--url <address>', 'its new address')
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
      await withTracker(command, (tracker) => (undo ? tracker.restoreSource(id) : tracker.deleteSource(id)));
      print(command.optsWithGlobals(), { id, removed: !undo }, () =>
        undo
          ? `Source ${id} is back.`
          : `Source ${id} is removed. To bring it back: tidemark remove ${id} --undo`,
      );
    });
}
