import { basename } from 'node:path';
import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { MatchedEntry, Playlist } from '../../store/guide/playlists.ts';
import type { Store } from '../../store/store.ts';
import { wholeNumber } from '../arguments.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, print } from '../output.ts';
import { channelCalled } from './channels.ts';

function playlistCalled(store: Store, given: string): Playlist {
  const found = store.guide.playlists.all().find(({ id, name }) => given === name || given === String(id));
  if (!found) throw new TidemarkError('not_found', `There is no playlist ${given}.`);
  return found;
}

function entryColumns(entries: MatchedEntry[]): string {
  return columns(
    ['Entry', 'Name', 'Its id', 'Channel', 'Matched by'],
    entries.map(({ id, name, tvgId, channel, by }) => [id, name, tvgId, channel ?? 'no channel', by]),
  );
}

async function add(path: string, _: unknown, command: Command): Promise<void> {
  const result = await withTracker(command, (tracker) =>
    tracker.channels.importPlaylist({ path, name: basename(path) }),
  );
  print(
    command.optsWithGlobals(),
    result,
    ({ entries, summary }) => `${entryColumns(entries)}\n\n${summary}`,
  );
}

async function show(given: string | undefined, _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals();
  await withStore(command, (store) => {
    const { playlists } = store.guide;
    if (given !== undefined)
      return print(options, playlists.entries(playlistCalled(store, given).id), entryColumns);
    print(options, playlists.all(), (all) => {
      const rows = all.map(({ id, name, entryCount, matchedCount }) => [id, name, entryCount, matchedCount]);
      return columns(['Playlist', 'Name', 'Entries', 'Matched'], rows) || 'There is no playlist yet.';
    });
  });
}

async function match(id: number, given: string, _: unknown, command: Command): Promise<void> {
  const channelId =
    given === 'none' ? null : await withStore(command, (store) => channelCalled(store, given));
  const changed = await withTracker(command, (tracker) => tracker.channels.matchEntry(id, channelId));
  print(command.optsWithGlobals(), changed, entryColumns);
}

async function remove(given: string, _: unknown, command: Command): Promise<void> {
  const { id, name } = await withStore(command, (store) => playlistCalled(store, given));
  await withTracker(command, (tracker) => tracker.channels.removePlaylist(id));
  print(command.optsWithGlobals(), { name, removed: true }, () => `The playlist ${name} is removed.`);
}

export function addPlaylistCommands(guide: Command): void {
  const playlist = guide.command('playlist').description('export the guide under the ids of an M3U playlist');
  playlist
    .command('add')
    .description('match a playlist’s entries to channels, or update a playlist')
    .argument('<file>')
    .action(add);
  playlist
    .command('show', { isDefault: true })
    .description('list the playlists, or the entries of one')
    .argument('[playlist]', 'its id or name')
    .action(show);
  playlist
    .command('match')
    .description('choose the channel of an entry, and of those with the same id')
    .argument('<entry>', 'entry id', wholeNumber)
    .argument('<channel>', 'its id or name, or "none"')
    .action(match);
  playlist
    .command('remove')
    .description('stop exporting under its ids')
    .argument('<playlist>', 'its id or name')
    .action(remove);
}
