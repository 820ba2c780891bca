import { TidemarkError } from '../../error.ts';
import { recognise, type Recognised } from '../../transfer/recognise.ts';
import { type Entry, tagsOf } from '../../transfer/watches/watch.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { fold } from '../../text/tidy.ts';
import type { Context } from '../runtime/context.ts';
import { importGuide, type ImportResult } from '../guide/import-file.ts';
import { importPlaylist, playlistRow } from '../guide/playlists.ts';
import { keepRatesUp } from '../rates/upkeep.ts';
import type { Progress } from '../runtime/progress.ts';
import { importEverything } from './everything.ts';
import { importHistory } from './history.ts';
import type { ImportChoices } from './import-choices.ts';
import { type ImportReport, type ReportRow, tallyOf } from './report.ts';
import { importWatches } from './watches.ts';

function tagged(entries: Entry[], tag: string | undefined): Entry[] {
  if (tag === undefined) return entries;
  const chosen = entries.filter((entry) => tagsOf(entry).map(fold).includes(fold(tag)));
  if (chosen.length === 0)
    throw new TidemarkError('failed', `Nothing in the file has the tag or folder ${quoted(tag)}.`);
  return chosen;
}

function rowsOf(
  context: Context,
  file: Exclude<Recognised, { format: 'xmltv' | 'playlist' }>,
  path: string,
  choices: ImportChoices,
  progress: Progress,
): Promise<ReportRow[]> {
  const { dryRun = false, tag } = choices;
  if (file.format === 'everything') return importEverything(context, path, dryRun);
  if (file.format === 'history') return importHistory(context, file.sheet, choices, progress);
  return importWatches(context, tagged(file.entries, tag), dryRun, progress);
}

function summaryOf(
  contents: string,
  { name, dryRun }: ImportChoices,
  { known = 0, skipped = 0 } = {},
): string {
  return [
    dryRun ? `${name} would add ${contents}.` : `Imported ${contents} from ${name}.`,
    known > 0 && `Already here: ${known}.`,
    skipped > 0 && `Skipped: ${skipped}.`,
    dryRun && 'Nothing was stored.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a guide, the report also counts its channels and programmes. */
export async function importFile(
  context: Context,
  path: string,
  choices: ImportChoices,
  progress: Progress,
): Promise<ImportReport & Partial<ImportResult>> {
  const { name, dryRun = false } = choices;
  const file = await recognise(path, name);
  progress.throwIfCancelled();
  const { format } = file;
  if (file.format === 'xmltv') {
    const guide = await importGuide(context, { ...choices, path, progress: progress.memory });
    return { format, ...guide, ...tallyOf([]), added: guide.programmes, skipped: guide.unreadable, rows: [] };
  }
  if (file.format === 'playlist') {
    const { summary, entries } = await importPlaylist(context, { path, name, dryRun });
    const rows = entries.map(playlistRow);
    return { format, name, stored: !dryRun, summary, ...tallyOf(rows), rows };
  }
  const rows = await rowsOf(context, file, path, choices, progress);
  // Older prices need older rates.
  if (!dryRun) await keepRatesUp(context);
  const tally = tallyOf(rows);
  const tags = 'entries' in file ? [...new Set(file.entries.flatMap(tagsOf))].toSorted() : undefined;
  const contents = counted(tally.added, format === 'history' ? 'price' : 'source');
  return {
    format,
    name,
    stored: !dryRun,
    summary: summaryOf(contents, choices, tally),
    ...tally,
    rows,
    tags,
  };
}
