import type { Command } from 'commander';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { FollowedSeries } from '../../tracker/guide/views.ts';
import { wholeNumber } from '../arguments.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, localTime, print } from '../output.ts';
import { type FilterFlags, queryOf, withFilterFlags } from './search.ts';

interface AlertFlags extends CommonOptions {
  alerts?: boolean;
  digest?: boolean;
  newOnly?: boolean;
  /** False for none. */
  remind?: number | false;
}

function reminderOf({ remind }: Pick<AlertFlags, 'remind'>): number | null | undefined {
  return remind === false ? null : remind;
}

function choicesOf(
  flags: AlertFlags,
): Partial<Pick<SavedSearch, 'alerts' | 'digest' | 'newOnly' | 'remindMinutes'>> {
  const { alerts, digest, newOnly } = flags;
  return { alerts, digest, newOnly, remindMinutes: reminderOf(flags) };
}

function reminderText(minutes: number | null): string {
  return minutes === null ? 'none' : `${minutes} min before`;
}

function alertsText({ alerts, digest, newOnly }: SavedSearch): string {
  if (!alerts) return 'off';
  return `${digest ? 'daily digest' : 'on'}${newOnly ? ', new only' : ''}`;
}

function searchColumns(searches: SavedSearch[]): string {
  const rows = searches.map((search) => {
    const { id, name, query, series, remindMinutes } = search;
    const text = query.text === name ? '' : query.text;
    return [id, name, series === null ? text : '(series)', alertsText(search), reminderText(remindMinutes)];
  });
  return columns(['Id', 'Search', 'Text', 'Alerts', 'Reminder'], rows) || 'No search is saved.';
}

async function save(words: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<AlertFlags & FilterFlags & { name?: string }>();
  const query = await withStore(command, (store) => queryOf(store, words, options));
  const search = await withTracker(command, (tracker) =>
    tracker.guide.saveSearch({ ...choicesOf(options), name: options.name, query }),
  );
  print(options, search, () => searchColumns([search]));
}

function seriesColumns(followed: FollowedSeries[]): string {
  const rows = followed.map((each) => {
    const { id, name, comingCount, next, remindMinutes } = each;
    const when = next ? `${localTime(next.start)}, ${next.channel}` : 'not in the guide';
    return [id, name, comingCount, when, alertsText(each), reminderText(remindMinutes)];
  });
  return columns(['Id', 'Series', 'To come', 'Next', 'Alerts', 'Reminder'], rows) || 'No series is followed.';
}

/** With a title, follows that series. Either way it shows what is followed. */
async function series(words: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<AlertFlags & Pick<FilterFlags, 'channel'>>();
  const { seriesList } = await import('../../tracker/guide/views.ts');
  const list = (): Promise<FollowedSeries[]> => withStore(command, (store) => seriesList(store, Date.now()));
  if (words.length === 0 && Object.keys(command.opts()).length === 0) {
    return print(options, await list(), seriesColumns);
  }
  const { channelIds } = await withStore(command, (store) =>
    queryOf(store, [], { channel: options.channel }),
  );
  const { id } = await withTracker(command, (tracker) =>
    tracker.guide.followSeries({ ...choicesOf(options), title: words.join(' '), channelIds }),
  );
  const followed = (await list()).find((each) => each.id === id)!;
  print(options, followed, () => seriesColumns([followed]));
}

async function digest(time: string | undefined, _: unknown, command: Command): Promise<void> {
  const { digestTimeOf } = await import('../../tracker/guide/digest.ts');
  const due = await (time === undefined
    ? withStore(command, digestTimeOf)
    : withTracker(command, (tracker) => tracker.guide.setDigestTime({ time })));
  print(command.optsWithGlobals(), due, () => `The daily digest is sent at ${due.time}, ${due.timezone}.`);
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

async function follow(
  programmeId: number,
  flags: Pick<AlertFlags, 'remind'>,
  command: Command,
): Promise<void> {
  const followed = await withTracker(command, (tracker) =>
    tracker.guide.followProgramme({ programmeId, remindMinutes: reminderOf(flags) }),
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
  const rows = follows.map(({ id, start, title, episode, programme, remindMinutes }) => [
    id,
    localTime(start),
    programme?.channel ?? 'no longer listed',
    title,
    episode,
    reminderText(remindMinutes),
  ]);
  const headings = ['Id', 'Start', 'Channel', 'Title', 'Episode', 'Reminder'];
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
    .option('--digest', 'tell of them once a day')
    .option('--new-only', 'leave out repeats')
    .action(save);
  guide
    .command('series')
    .description('follow every episode of a series, or list those that are followed')
    .argument('[title...]', 'its title; give it again to change the options')
    .option('--new-only', 'leave out repeats')
    .option('--no-new-only', 'include repeats (default)')
    .option('--digest', 'tell of its episodes once a day (default)')
    .option('--no-digest', 'tell of them as they are found')
    .option('--alerts', 'tell of its episodes (default)')
    .option('--no-alerts', 'do not tell of them')
    .option('--remind <minutes>', 'also remind this long before each episode', wholeNumber)
    .option('--no-remind', 'give no reminder (default)')
    .option('--channel <name...>', 'only on these channels')
    .action(series);
  guide
    .command('digest')
    .description('show or set when the daily digest is sent')
    .argument('[time]', 'a time of day, as 08:00')
    .action(digest);
  guide.command('searches').description('list the saved searches').action(searches);
  guide
    .command('forget')
    .description('remove a saved search, or stop following a series')
    .argument('<id>', 'its id', wholeNumber)
    .action(forget);
  guide
    .command('follow')
    .description('be reminded of a programme, and told if it moves or is dropped')
    .argument('<programme>', 'its id, as search shows it', wholeNumber)
    .option('--remind <minutes>', 'how long before the start (default: 10)', wholeNumber)
    .option('--no-remind', 'only be told if it moves or is dropped')
    .action(follow);
  guide.command('following').description('list the followed programmes').action(following);
  guide
    .command('unfollow')
    .description('stop following a programme')
    .argument('<id>', 'its id, as following shows it', wholeNumber)
    .action(unfollow);
}
