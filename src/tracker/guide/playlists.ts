import { createReadStream } from 'node:fs';
import { TidemarkError } from '../../error.ts';
import { unreadableFile } from '../../file-error.ts';
import { playerKey } from '../../store/guide/playlist-matching.ts';
import type { MatchedEntry, Playlist } from '../../store/guide/playlists.ts';
import type { Store } from '../../store/store.ts';
import { type PlaylistFile, playlistName, readPlaylist } from '../../transfer/m3u.ts';
import type { Context } from '../runtime/context.ts';
import { type ImportReport, type ReportRow, tallyOf } from '../transfer/report.ts';
import { freeName } from './same-guide.ts';

export interface PlaylistImport extends Playlist {
  isUpdate: boolean;
  entries: MatchedEntry[];
  /** What happened, for a person. */
  summary: string;
}

/** The playlist that shares most of its entries with the file. For one of the same name, most of the shorter's do. */
function earlierPlaylist(store: Store, name: string, { entries }: PlaylistFile): Playlist | undefined {
  const { playlists } = store.guide;
  const keys = new Set(entries.map(playerKey));
  const known = Map.groupBy(playlists.entries(), ({ playlistId }) => playlistId);
  const shares = playlists.all().map((playlist) => {
    const others = new Set(known.get(playlist.id)?.map(playerKey));
    const count = (playlist.name === name ? Math.min : Math.max)(keys.size, others.size);
    return { playlist, share: keys.intersection(others).size / count };
  });
  return shares.filter(({ share }) => share > 0.5).toSorted((a, b) => b.share - a.share)[0]?.playlist;
}

function summaryOf(
  { name, entryCount, matchedCount, isUpdate }: Omit<PlaylistImport, 'summary'>,
  { videoCount }: PlaylistFile,
  dryRun: boolean,
): string {
  return [
    `Entries that match a channel: ${matchedCount} of ${entryCount}.`,
    isUpdate ? `The file is an update of the playlist ${name}.` : `The file is a new playlist, ${name}.`,
    dryRun && 'Nothing was stored.',
    videoCount > 0 && `Films and episodes on demand, which have no guide: ${videoCount}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function addPlaylist(
  { store }: Context,
  name: string,
  file: PlaylistFile,
  dryRun: boolean = false,
): PlaylistImport {
  const { playlists } = store.guide;
  const add = (): PlaylistImport => {
    const earlier = earlierPlaylist(store, name, file);
    const playlist = earlier ?? { id: 0, name: freeName(name, playlists.all()) };
    const id = dryRun ? playlist.id : playlists.save(earlier?.id, playlist.name, file.entries);
    const entries = dryRun ? playlists.preview(file.entries) : playlists.entries(id);
    const matchedCount = entries.filter(({ channelId }) => channelId !== null).length;
    const result = {
      id,
      name: playlist.name,
      entryCount: entries.length,
      matchedCount,
      isUpdate: earlier !== undefined,
      entries,
    };
    return { ...result, summary: summaryOf(result, file, dryRun) };
  };
  return dryRun ? add() : store.transaction(add);
}

export async function importPlaylist(
  context: Context,
  { path, name: fileName, dryRun }: { path: string; name: string; dryRun?: boolean },
): Promise<PlaylistImport> {
  if (/^https?:\/\//i.test(path))
    throw new TidemarkError('invalid', 'Save the playlist as a file first, and name that file.');
  const name = playlistName(fileName);
  const file = await readPlaylist(createReadStream(path), name).catch((cause: unknown) => {
    throw unreadableFile(name, cause);
  });
  return addPlaylist(context, name, file, dryRun);
}

/** For the report of an import. An entry with no channel is kept, as one may be added or chosen. */
function playlistRow({ name, channel }: MatchedEntry, index: number): ReportRow {
  const note = channel === null ? 'No channel matches it.' : `It matches ${channel}.`;
  return { place: `Entry ${index + 1}`, subject: name, outcome: 'added', notes: [note] };
}

export function playlistReport(
  { name, summary, entries }: PlaylistImport,
  dryRun: boolean = false,
): ImportReport {
  const rows = entries.map(playlistRow);
  return {
    format: 'playlist',
    name,
    stored: !dryRun,
    summary,
    ...tallyOf(rows),
    notes: [],
    localHosts: [],
    rows,
  };
}

/** Returns the entries that it changed: a player cannot tell apart those that have one id. */
export function matchEntry({ store }: Context, id: number, channelId: number | null): MatchedEntry[] {
  return store.transaction(() => {
    if (channelId !== null) store.guide.channels.get(channelId);
    return store.guide.playlists.choose(id, channelId);
  });
}

export function removePlaylist({ store }: Context, id: number): void {
  store.guide.playlists.remove(id);
}
