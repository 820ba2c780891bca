import { mkdtempDisposable, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { TidemarkError } from '../../error.ts';
import { exportAtom } from '../../transfer/atom.ts';
import type { ExportFormat } from '../../transfer/formats.ts';
import { exportCsv, exportJson } from '../../transfer/history.ts';
import { exportCalendar } from '../../transfer/icalendar.ts';
import { exportRecipes } from '../../transfer/watches/recipe-file.ts';
import { exportXmltv } from '../../transfer/xmltv.ts';
import { isDiskFault } from '../../store/faults.ts';
import type { Store } from '../../store/store.ts';
import { calendarEntries } from '../guide/calendar.ts';

export type Pieces = Iterable<string> | AsyncIterable<Uint8Array>;

export interface ExportRequest {
  format: ExportFormat;
  /** Sources or, for `ical`, programmes. All of them if absent. */
  ids?: number[];
  /** For `ical`: the coming matches of this saved search. */
  searchId?: number;
  /** For `csv`. With a comma, semicolons stand between the cells. */
  decimal?: 'point' | 'comma';
}

interface Exporter {
  store: Store;
  now: () => number;
  /** A server leaves this to the tracker's thread. */
  copyWithoutSecrets: (file: string) => unknown;
}

/** The copy is removed as soon as it is open, so that a reader that leaves early leaves nothing behind. */
async function everything({ store, copyWithoutSecrets }: Exporter): Promise<Pieces> {
  try {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-export-'));
    const file = join(folder.path, 'copy');
    await copyWithoutSecrets(file);
    return (await open(file)).createReadStream();
  } catch (error) {
    if (!isDiskFault(error)) throw error;
    return Readable.from([store.transfers.bytesWithoutSecrets()]);
  }
}

function calendar({ store, now }: Exporter, { ids, searchId }: ExportRequest): string {
  const entries = calendarEntries(store, { programmeIds: ids, searchId }, now());
  if (entries.length > 0) return exportCalendar(entries, now());
  const why =
    searchId === undefined
      ? 'no programme is followed; choose some, or a saved search'
      : 'it has no coming match';
  throw new TidemarkError('failed', `The calendar would be empty, as ${why}.`);
}

/** An export in pieces. A request that cannot be met throws before the first. */
export async function openExport(exporter: Exporter, request: ExportRequest): Promise<Pieces> {
  const { store, now } = exporter;
  const { format, ids, searchId } = request;
  if (searchId !== undefined && (ids || format !== 'ical')) {
    throw new TidemarkError('invalid', 'A saved search goes with ical, in place of programme ids.');
  }
  if (format === 'ical') return [calendar(exporter, request)];
  if (format === 'xmltv') return exportXmltv(store, ids);
  const sources = ids && [...new Set(ids)].map((id) => store.sources.get(id));
  switch (format) {
    case 'csv':
      return exportCsv(store, sources, request.decimal);
    case 'json':
      return exportJson(store, sources ?? store.sources.all());
    case 'atom':
      return [exportAtom(store, ids, now())];
    case 'recipe':
      return [exportRecipes(store, sources ?? store.sources.all())];
    case 'all':
      if (ids) throw new TidemarkError('invalid', 'An export of all takes no ids.');
      return everything(exporter);
  }
}
