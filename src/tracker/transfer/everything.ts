import { TidemarkError } from '../../error.ts';
import { restrictUntrusted, KEEP_SETUP } from '../../store/own-setup.ts';
import { restore } from '../../store/restore.ts';
import type { Store } from '../../store/store.ts';
import { destinationsInCopy, guideFilesInCopy, sourcesInCopy } from '../../store/transfer.ts';
import { quoted } from '../../text/phrases.ts';
import type { Context } from '../runtime/context.ts';
import { checkRequestOf } from '../sources/check-request.ts';
import { sourceInput } from '../sources/input.ts';
import { validated } from '../../validated.ts';
import { type Importing, LOCAL_REFUSED } from './importing.ts';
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
  importing: Importing,
): Promise<ReportRow[]> {
  const sources = sourcesInCopy(file);
  const rows = sources.map(({ options, timezone, ...source }, index): ReportRow => {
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
  for (const { name, updatedAt } of guideFilesInCopy(file)) {
    const isKnown = store.guide.lineups.all().some((own) => own.name === name && own.updatedAt === updatedAt);
    rows.push({ place: 'Imported guide', subject: name, outcome: isKnown ? 'known' : 'added', notes: [] });
  }
  if (store.transfers.isEmpty()) {
    const local = await importing.findLocal(sources.map(({ url }) => url));
    const isLocal = sources.map(({ url }) => local.has(url));
    if (local.size > 0 && !importing.choices.allowLocal) {
      if (!importing.dryRun) {
        const hosts = [...importing.localHosts].join(', ');
        const message = `The file has addresses on this machine or your local network (${hosts}), and is imported whole or not at all, so allow them.`;
        throw new TidemarkError('failed', message, { usage: '--allow-local' });
      }
      for (const row of rows.filter((_, index) => isLocal[index]))
        Object.assign(row, { outcome: 'skipped', notes: [LOCAL_REFUSED] });
    }
    const own = new Set(store.destinations.all().map(({ name }) => name));
    const theirs = destinationsInCopy(file).flatMap(({ service, name }) =>
      own.has(name) ? [] : `${quoted(name)} (${service})`,
    );
    if (theirs.length > 0)
      importing.notes.push(
        `Its destinations come turned off, so see where each leads before you turn it on: ${theirs.join(', ')}.`,
      );
    rows.push(...keptDestinations(store), ...droppedSources(store));
    const localIds = sources.filter((_, index) => isLocal[index]).map(({ id }) => id);
    if (!importing.dryRun)
      await restore(store.dataFolder, now(), file, restrictUntrusted(localIds) + KEEP_SETUP);
  } else if (rows.length === 0 || rows.some(({ outcome }) => outcome === 'added')) {
    throw new TidemarkError(
      'failed',
      'A whole export goes only into an empty data folder; only the command line can replace the data in this one.',
      { usage: 'tidemark restore FILE' },
    );
  }
  return rows;
}
