import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { Lineup } from '../../store/guide/lineups.ts';
import type { Store } from '../../store/store.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, localTime, print } from '../output.ts';

/** A source goes by its id, and an imported file by its name. */
function lineupCalled(store: Store, name: string): Lineup {
  const found = store.guide.lineups.all().find((lineup) => String(lineup.sourceId ?? lineup.name) === name);
  if (!found)
    throw new TidemarkError('not_found', `${name} is neither the id of a guide source nor an imported file.`);
  return found;
}

async function priority(names: string[], _: unknown, command: Command): Promise<void> {
  const ids = await withStore(command, (store) => names.map((name) => lineupCalled(store, name).id));
  if (ids.length > 0) await withTracker(command, (tracker) => tracker.guide.prioritiseLineups(ids));
  const lineups = await withStore(command, ({ guide }) => guide.lineups.all());
  const rows = lineups.map(({ sourceId, channelCount, endsAt, name }, index) => [
    index + 1,
    sourceId ?? 'file',
    channelCount,
    localTime(endsAt),
    name,
  ]);
  const headings = ['Priority', 'Source', 'Channels', 'Ends', 'Name'];
  print(command.optsWithGlobals(), lineups, () => columns(headings, rows) || 'There is no guide yet.');
}

async function remove(name: string, _: unknown, command: Command): Promise<void> {
  const { id, sourceId } = await withStore(command, (store) => lineupCalled(store, name));
  if (sourceId !== null)
    throw new TidemarkError('invalid', `To remove a source: tidemark remove ${sourceId}.`);
  await withTracker(command, (tracker) => tracker.guide.setGuideFileDeleted(id, true));
  print(command.optsWithGlobals(), { name, removed: true }, () => `The programmes of ${name} are removed.`);
}

export function addLineupCommands(guide: Command): void {
  guide
    .command('priority')
    .description('list the guide’s sources, or put some first: the first wins a channel that several carry')
    .argument('[source...]', 'source ids, or names of imported files')
    .action(priority);
  guide
    .command('remove')
    .description('remove an imported file’s programmes')
    .argument('<file>')
    .action(remove);
}
