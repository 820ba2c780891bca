import { hash } from 'node:crypto';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { ImportedFile } from '../../store/guide/lineups.ts';
import { guideQuery } from '../../store/guide/query.ts';
import { during, type Listed, recogniseStations, type Recognition } from '../../store/guide/recognition.ts';
import type { Store } from '../../store/store.ts';

// Tells whether a file is a later copy of a guide that was imported before. Its name says little: every provider's
// is guide.xml, and a browser saves the next as "guide (1).xml".

export const fileName = z.string().trim().min(1).max(255);

/** What a user can say of an XMLTV file. */
export const guideChoices = z.object({
  as: z.literal('new').optional(),
  update: fileName.optional(),
  timezone: guideQuery.shape.timezone,
});

interface GuideFile {
  name: string;
  origin: string | null;
  listed: Listed;
}

const SAMPLED_STATIONS = 20;
/** Fewer showings than this may all have been corrected. */
const FEWEST_TO_TELL = 10;
const MOST_CORRECTED = 0.8;
const SERIAL = / \(\d+\)$/;

/** A hash, as a maker's address may hold a password. Its digits are versions and dates, which change. */
export function originHash(origin: string | undefined): string | null {
  return origin ? hash('sha256', origin.replaceAll(/[\d.]+/g, '')) : null;
}

/** The name, or "guide.xml (2)" where it is taken. */
export function freeName(name: string, taken: { name: string }[]): string {
  const names = new Set(taken.map((each) => each.name));
  let free = name;
  for (let serial = 2; names.has(free); serial++) free = `${name} (${serial})`;
  return free;
}

/** What the known guide has for each showing in the hours that both cover. Providers differ in descriptions. */
function compareShowings(
  listed: Listed,
  known: Listed,
  pairs: Recognition[],
): ('same' | 'other description' | 'none')[] {
  const step = Math.ceil(pairs.length / SAMPLED_STATIONS);
  const sample = pairs.filter((_, index) => index % step === 0);
  const now = listed.showingsOf(sample.map(({ key }) => key));
  const before = known.showingsOf(sample.map(({ knownKey }) => knownKey));
  return sample.flatMap(({ key, knownKey }) => {
    const others = before.get(knownKey)!;
    // Not by time, which changes when a file is read again in the right zone.
    const byTitle = Map.groupBy(others, ({ title }) => title);
    return during(now.get(key)!, others).map(({ title, description }) => {
      const descriptions = byTitle.get(title)?.map((other) => other.description);
      if (!descriptions) return 'none';
      return !description || descriptions.includes(null) || descriptions.includes(description)
        ? 'same'
        : 'other description';
    });
  });
}

/**
 * From 0, for another guide, to 1. Most channels must be the same ones under the same ids, and the programmes must
 * not contradict the guide's. Less is asked of a file of the same name.
 */
function sameness(listed: Listed, known: Listed, isSameName: boolean): number {
  const most = Math.max(listed.names.size, known.names.size);
  const count = isSameName ? Math.min(listed.names.size, known.names.size) : most;
  const keptIds = [...listed.names.keys()].filter((key) => known.names.has(key));
  if (keptIds.length < Math.floor(count / 2)) return 0;
  // Anyone may call a channel "1", so an id alone counts only if it is like "north.example".
  const pairs = recogniseStations(listed, known).filter(
    ({ by, key }) => by !== 'name' && (by !== 'id' || /\.\p{L}/u.test(key)),
  );
  const unchanged = pairs.filter(({ by }) => by === 'id and name').length;
  if (pairs.length <= count / 2 || (!isSameName && unchanged < count / 2)) return 0;
  const found = compareShowings(listed, known, pairs);
  const shareOf = (outcome: (typeof found)[number]): number =>
    found.filter((each) => each === outcome).length / (found.length || 1);
  const differing = shareOf('none') + shareOf('other description');
  // No two providers list exactly the same channels, so then other titles are a new schedule.
  const telling = unchanged === most ? shareOf('other description') : differing;
  const isAnother = isSameName
    ? found.length >= FEWEST_TO_TELL && telling > MOST_CORRECTED
    : differing >= 0.5;
  return isAnother ? 0 : (pairs.length / most) * (1 - differing / 2);
}

/** The imported guide that a file updates, if any. */
export function earlierGuide(
  { guide: { lineups, stations } }: Store,
  { name, origin, listed }: GuideFile,
  { as, update }: z.infer<typeof guideChoices>,
): ImportedFile | undefined {
  if (as && update !== undefined)
    throw new TidemarkError('invalid', 'A file is either a new guide or an update.');
  if (as) return undefined;
  if (update !== undefined) {
    const chosen = lineups.files().find((file) => file.name === update);
    if (!chosen) throw new TidemarkError('not_found', `There is no imported guide called ${update}.`);
    return chosen;
  }
  const candidates = lineups
    .files()
    .filter((file) => !origin || !file.origin || file.origin === origin)
    .map((file) => {
      const isSameName = file.name === name || file.name.replace(SERIAL, '') === name;
      return { file, isSameName, score: sameness(listed, stations.listedIn(file.id), isSameName) };
    })
    .filter(({ score }) => score > 0);
  // Between two of the same name the programmes decide. Otherwise the name does.
  return candidates.toSorted((a, b) => Number(b.isSameName) - Number(a.isSameName) || b.score - a.score)[0]
    ?.file;
}
