import { TidemarkError } from '../../error.ts';
import { KEEP_SETUP } from '../../store/own-setup.ts';
import { restore } from '../../store/restore.ts';
import type { Store } from '../../store/store.ts';
import { sourcesInCopy } from '../../store/transfers.ts';
import { checkRequestOf } from '../sources/preview.ts';
import type { Context } from '../runtime/context.ts';
import { sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import type { ReportRow } from './report.ts';

function keptDestinations(store: Store): ReportRow[] {
  return store.destinations
    .all()
    .filter(({ service }) => service !== 'desktop')
    .map(({ name }) => ({
      place: 'Your destination',
      subject: name,
      outcome: 'known',
      notes: ['It is kept, in place of any by that name in the file.'],
    }));
}

function droppedSources(store: Store): ReportRow[] {
  return store.transfers.removedTitles().map((title) => ({
    place: 'Your removed source',
    subject: title,
    outcome: 'skipped',
    notes: ['After the import, only the backup that is made before it holds this one.'],
  }));
}

/** Takes a whole database into an app that tracks nothing, whose own setup stays. Two histories are never merged. */
export async function importEverything(
  { store, now }: Context,
  file: string,
  dryRun: boolean,
): Promise<ReportRow[]> {
  const rows = sourcesInCopy(file).map(({ options, timezone, ...source }, index): ReportRow => {
    const given = {
      ...(JSON.parse(options) as object),
      ...source,
      timezone: timezone ?? undefined,
      title: undefined,
    };
    const { url } = checkRequestOf(validated(sourceInput, given));
    const outcome = store.sources.at(url).length > 0 ? 'known' : 'added';
    return { place: `Source ${index + 1}`, subject: `${source.title} (${url})`, outcome, notes: [] };
  });
  if (store.transfers.isEmpty()) {
    rows.push(...keptDestinations(store), ...droppedSources(store));
    if (!dryRun) await restore(store.dataFolder, now(), file, KEEP_SETUP);
  } else if (rows.length === 0 || rows.some(({ outcome }) => outcome === 'added')) {
    throw new TidemarkError(
      'failed',
      'A whole export goes only into an empty data folder; only the command line can replace the data in this one.',
      { usage: 'tidemark restore FILE' },
    );
  }
  return rows;
}
