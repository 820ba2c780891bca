import { TidemarkError } from '../../error.ts';
import { restore } from '../../store/restore.ts';
import { sourcesInCopy } from '../../store/transfers.ts';
import { checkRequestOf } from '../sources/add.ts';
import type { Context } from '../runtime/context.ts';
import { sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import type { ReportRow } from './report.ts';

/** Takes a whole database into an empty data folder. Two histories are never merged. */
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
    if (!dryRun) await restore(store.dataFolder, now(), file);
  } else if (rows.length === 0 || rows.some(({ outcome }) => outcome === 'added')) {
    throw new TidemarkError(
      'failed',
      'A whole export goes only into an empty data folder; to replace the data in this one, use: tidemark restore FILE.',
    );
  }
  return rows;
}
