import type { Command } from 'commander';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import { wholeNumber, withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, localTime, print } from '../output.ts';
import { type FilterFlags, queryOf, withFilterFlags } from './search.ts';

interface SavingFlags extends CommonOptions, FilterFlags {
  name?: string;
  alerts: boolean;
  remind?: number;
}

function reminderText(minutes: number | null): string {
  return minutes === null ? 'none' : `${minutes} min before`;
}

function searchColumns(searches: SavedSearch[]): string {
  const rows = searches.map(({ id, name, query, alerts, remindMinutes }) => [
    id,
    name,
    query.text === name ? '' : query.text,
    alerts ? 'on' : 'off',
    reminderText(remindMinutes),
  ]);
  return columns(['Id', 'Search', 'Text', 'Alerts', 'Reminder'], rows) || 'No search is saved.';
}

async function save(words: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<SavingFlags>();
  const { name, alerts, remind: remindMinutes } = options;
  const query = await withStore(command, (store) => queryOf(store, words, options));
  const search = await withTracker(command, (tracker) =>
    tracker.guide.saveSearch({ name, query, alerts, remindMinutes }),
  );
  print(options, search, () => searchColumns([search]));
}

async function searches(_: unknown, command: Command): Promise<void> {
  print(
    command.optsWithGlobals(),
    await withStore(command, ({ guide }) => guide.savedSearches.all()),
    searchColumns,
  );
}

async function forget(id: number, _: unknown, command: Command): Promise<void> {
  await withTracker(command, (tracker) => tracker.guide.removeSearch(id));
  print(command.optsWithGlobals(), { id, removed: true }, () => `Saved search ${id} is removed.`);
}

async function follow(programmeId: number, { remind }: { remind?: number }, command: Command): Promise<void> {
  const followed = await withTracker(command, (tracker) =>
    tracker.guide.followProgramme({ programmeId, remindMinutes: remind }),
  );
  print(
    command.optsWithGlobals(),
    followed,
    ({ title, start }) => `Following ${title}, at ${localTime(start)}.`,
  );
}

async function following(_: unknown, command: Command): Promise<void> {
  const { followList } = await import('../../tracker/guide/views.ts');
  const follows = await withStore(command, (store) => followList(store, Date.now()));
  const rows = follows.map(({ id, start, title, programme, remindMinutes }) => [
    id,
    localTime(start),
    programme?.channel ?? 'no longer listed',
    title,
    reminderText(remindMinutes),
  ]);
  const headings = ['Id', 'Start', 'Channel', 'Title', 'Reminder'];
  print(command.optsWithGlobals(), follows, () => columns(headings, rows) || 'No programme is followed.');
}

async function unfollow(id: number, _: unknown, command: Command): Promise<void> {
  await withTracker(command, (tracker) => tracker.guide.unfollowProgramme(id));
  print(command.optsWithGlobals(), { id, removed: true }, () => 'The programme is no longer followed.');
}

export function addWatchingCommands(guide: Command): void {
  withFilterFlags(guide.command('save'))
    .description('save a search, to be alerted of its new matches')
    .option('--name <name>', 'what to call it')
    .option('--remind <minutes>', 'also remind this long before each match starts', wholeNumber)
    .option('--no-alerts', 'do not alert of new matches')
    .action(save);
  guide.command('searches').description('list the saved searches').action(searches);
  guide
    .command('forget')
    .description('remove a saved search')
    .argument('<id>', 'its id', wholeNumber)
    .action(forget);
  guide
    .command('follow')
    .description('be reminded of a programme, and told if it moves or is dropped')
    .argument('<programme>', 'its id, as search shows it', wholeNumber)
    .option('--remind <minutes>', 'how long before the start (default: 10)', wholeNumber)
    .action(follow);
  guide.command('following').description('list the followed programmes').action(following);
  guide
    .command('unfollow')
    .description('stop following a programme')
    .argument('<id>', 'its id, as following shows it', wholeNumber)
    .action(unfollow);
}
