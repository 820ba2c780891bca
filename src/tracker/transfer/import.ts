import { TidemarkError } from '../../error.ts';
import { recognise, type Recognised } from '../../transfer/recognise.ts';
import { type WatchEntry, tagsOf } from '../../transfer/watches/watch.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { fold } from '../../text/tidy.ts';
import type { Context } from '../runtime/context.ts';
import { importGuide, type ImportResult } from '../guide/import-file.ts';
import { importPlaylist, playlistReport } from '../guide/playlists.ts';
import { keepRatesUp } from '../rates/upkeep.ts';
import type { Progress } from '../runtime/progress.ts';
import { importEverything } from './everything.ts';
import { importHistory, readSheetPrices } from './history.ts';
import { Importing } from './importing.ts';
import type { ImportChoices } from './import-choices.ts';
import { type ImportReport, type ReportRow, tallyOf } from './report.ts';
import { importWatches } from './watches.ts';

function tagged(entries: WatchEntry[], { choices: { tag }, notes }: Importing): WatchEntry[] {
  if (tag === undefined) return entries;
  const chosen = entries.filter((entry) => tagsOf(entry).map(fold).includes(fold(tag)));
  if (chosen.length === 0)
    throw new TidemarkError('failed', `Nothing in the file has the tag or folder ${quoted(tag)}.`);
  const others = entries.length - chosen.length;
  if (others > 0) notes.push(`Left out for not having the tag or folder ${quoted(tag)}: ${others}.`);
  return chosen;
}

/** The rows of the file, and what the new ones are, in words. */
async function rowsOf(
  context: Context,
  file: Exclude<Recognised, { format: 'xmltv' | 'playlist' }>,
  path: string,
  importing: Importing,
): Promise<{ rows: ReportRow[]; contents: string }> {
  const added = (rows: ReportRow[], noun: string): string => counted(tallyOf(rows).added, noun);
  if (file.format === 'everything') {
    const rows = await importEverything(context, path, importing);
    return { rows, contents: added(rows, 'source') };
  }
  importing.notes.push(...file.notes);
  // A sheet that can be read in two ways stops the import before any page is tracked.
  const prices = file.format === 'history' ? readSheetPrices(context, file.sheets, importing) : undefined;
  const pages =
    prices && file.entries.length === 0
      ? []
      : await importWatches(context, tagged(file.entries, importing), importing);
  if (!prices) return { rows: pages, contents: added(pages, 'source') };
  const rows = await importHistory(context, prices, importing);
  const contents = [...(pages.length > 0 ? [added(pages, 'source')] : []), added(rows, 'price')].join(
    ' and ',
  );
  return { rows: [...pages, ...rows], contents };
}

function summaryOf(
  contents: string,
  { name, dryRun }: ImportChoices,
  { known = 0, skipped = 0, updated = 0 } = {},
): string {
  return [
    dryRun ? `${name} would add ${contents}.` : `Imported ${contents} from ${name}.`,
    known > 0 && `Already here: ${known}.`,
    updated > 0 && `With new rules, tags or past prices: ${updated}.`,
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
  const file = await recognise(path, name, (body) => context.pool.run('readWorksheets', body));
  progress.throwIfCancelled();
  const { format } = file;
  if (file.format === 'xmltv') {
    const guide = await importGuide(context, { ...choices, path, progress: progress.memory });
    return {
      notes: [],
      localHosts: [],
      format,
      ...guide,
      ...tallyOf([]),
      added: guide.programmes,
      skipped: guide.unreadable,
      rows: [],
    };
  }
  if (file.format === 'playlist')
    return playlistReport(await importPlaylist(context, { path, name, dryRun }), dryRun);
  const importing = new Importing(context, choices, progress);
  const { rows, contents } = await rowsOf(context, file, path, importing);
  // Older prices need older rates.
  if (!dryRun) await keepRatesUp(context);
  const tally = tallyOf(rows);
  const tags = 'entries' in file ? [...new Set(file.entries.flatMap(tagsOf))].toSorted() : undefined;
  return {
    format,
    name,
    stored: !dryRun,
    summary: summaryOf(contents, choices, tally),
    ...tally,
    notes: importing.notes,
    localHosts: [...importing.localHosts],
    rows,
    tags,
  };
}
