// changedetection.io keeps all watches in url-watches.json or, from 2026, each in a folder of its own.
import { basename, dirname, join } from 'node:path/posix';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import type { BackupTexts } from '../backup-files.ts';
import { Fields, members, notCarried } from '../watches/fields.ts';
import type { WatchFile } from '../watches/watch.ts';
import { BackupFiles } from './files.ts';
import { leftOf, notesOnNotifications, type SharedSettings, sharedOf } from './settings.ts';
import { entryOf } from './watch.ts';

const NO_HISTORY = 'This file holds no price history; a backup ZIP or the data folder does.';

/** A watch or a tag, with the folder of its other files. */
type FolderEntry = [folder: string, given: unknown];

function notesOnShared(index: Fields, { tags, application }: SharedSettings, routine: Set<string>): string[] {
  const ofTags = [...tags.values()].flatMap((tag) => {
    const where = `from the tag ${quoted(tag.take('title', z.string()) ?? '')}`;
    return [...notesOnNotifications(tag, where), ...notCarried(leftOf(tag, routine), where)];
  });
  return [
    ...notesOnNotifications(application, 'from its settings'),
    ...ofTags,
    ...notCarried(
      index.left().map((name) => name.replace(/^settings\.(?:application\.)?/, '')),
      'from its settings',
    ),
    ...notCarried(routine, 'from its records and default values'),
  ];
}

function fileOf(
  index: Fields,
  watches: FolderEntry[],
  tagFiles: FolderEntry[],
  files: BackupFiles,
): WatchFile {
  const shared = sharedOf(
    index,
    tagFiles.map(([folder, tag]) => [basename(folder), tag]),
    files,
  );
  const routine = new Set<string>();
  const entries = watches.map(([folder, given], position) =>
    entryOf(new Fields(given), { ...shared, place: `Watch ${position + 1}`, folder, routine }),
  );
  return { entries, notes: notesOnShared(index, shared, routine) };
}

function watchesIn(index: Fields, root: string): FolderEntry[] {
  return Object.entries(index.take('watching', members) ?? {}).map(([id, watch]) => [join(root, id), watch]);
}

/** url-watches.json, one watch.json, or the API's list of watches. Undefined for any other JSON. */
export function readChangedetectionJson(json: object): WatchFile | undefined {
  const index = new Fields('watching' in json ? json : { watching: { ...('url' in json ? [json] : json) } });
  const watches = watchesIn(index, '.');
  if (!('watching' in json) && !watches.some(([, watch]) => typeof members.parse(watch).url === 'string'))
    return undefined;
  const { entries, notes } = fileOf(index, watches, [], new BackupFiles(new Map(), '.'));
  return { entries, notes: [NO_HISTORY, ...notes] };
}

/** A backup or a data folder. A file that is damaged spoils only its own watch. */
export function readChangedetectionFiles(backup: BackupTexts): WatchFile {
  const paths = [...backup.keys()].toSorted();
  const named = (name: string): string[] => paths.filter((path) => basename(path) === `${name}.json`);
  // A backup made after the change of layout may still hold the old file, which is out of date.
  const [indexPath] = [...named('changedetection'), ...named('url-watches')];
  const root = dirname(indexPath ?? dirname(named('watch')[0] ?? '.'));
  const files = new BackupFiles(backup, root);
  const withRestock = (path: string): FolderEntry => {
    const { restock_diff: settings } = members.parse(files.json(join(dirname(path), 'restock_diff.json')));
    const own = members.parse(files.json(path));
    return [dirname(path), settings ? { ...own, processor_config_restock_diff: settings } : own];
  };
  const index = new Fields(indexPath && files.json(indexPath));
  const isSound = index.rest().length > 0;
  const watches = named('watch').length > 0 ? named('watch').map(withRestock) : watchesIn(index, root);
  if (watches.length === 0 && !isSound) {
    throw new TidemarkError(
      'failed',
      'This is no backup of changedetection.io: it has no watch.json and no sound url-watches.json.',
    );
  }
  const { entries, notes } = fileOf(index, watches, named('tag').map(withRestock), files);
  return { entries, notes: [...notes, ...notCarried(files.left(), 'from its files')] };
}
