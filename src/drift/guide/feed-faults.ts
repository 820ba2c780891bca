import type { FeedReading } from '../../extract/guide/feed/apply.ts';
import { chooseTitle } from '../../extract/guide/feed/choose-texts.ts';
import { LONGEST_USUAL_PROGRAMME } from '../../extract/guide/feed/choose-times.ts';
import { ownColumns } from '../../extract/guide/feed/columns.ts';
import { hasNamedTitle } from '../../extract/guide/feed/confidence.ts';
import { formOf, millisecondsOf } from '../../extract/guide/feed/moments.ts';
import type { DataGuideRecipe, Field } from '../../extract/guide/feed/recipe.ts';
import { isProse } from '../../extract/guide/feed/shapes.ts';
import type { Slot } from '../../extract/guide/timeline.ts';
import { bestOf, sample, share } from '../../reader/statistics.ts';
import { DAY } from '../../values/zone.ts';
import { areKnownLabels, knownShare, RECOGNISED } from './known-titles.ts';

/** How far a share may move from the usual before the layout is in doubt. */
const TOLERANCE = { complete: 0.3, stopped: 0.6, overrunning: 0.4, chained: 0.5, clashing: 0.2 };
/** Titles this long, and this many times longer than usual, are descriptions. */
const LONG_TITLE = 80;
const TITLE_GROWTH = 2.5;
const UNNAMED_TITLE_GROWTH = 1.5;
const ENOUGH_TITLES = 4;
const LEAST_WORDED = 0.3;
export const MOST_INSPECTED = 200;
const MOSTLY = 0.8;

export function isSameField(one: Field, other: Field): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What is wrong with the times and titles, for a person. */
export function faultIn(
  { profile, slots, programmes }: FeedReading,
  recipe: DataGuideRecipe,
): string | undefined {
  const { usual, fields } = recipe;
  const inspected = slots.slice(0, MOST_INSPECTED);
  if (slots.length === 0 || profile.complete < usual.complete * (1 - TOLERANCE.complete)) {
    return 'Programmes have lost their start time or their title.';
  }
  if (usual.titled === 1 && profile.titled === 0 && slots.length >= ENOUGH_TITLES)
    return 'Programmes have lost their title.';
  if (programmes.length === 0) return 'The programmes have times but no date.';
  if (profile.startForm !== usual.startForm) return 'Start times are written in another way.';
  if (share(inspected, ({ title }) => isProse(title)) < LEAST_WORDED && slots.length >= ENOUGH_TITLES) {
    return 'The titles have become codes or numbers.';
  }
  if (
    areKnownLabels(
      inspected.map(({ title }) => title),
      recipe,
    )
  )
    return 'The titles have become genres or channels.';
  const outgrowsDescription = ({ title, description }: Slot): boolean =>
    Boolean(description) && title.length > description!.length;
  if (
    (slots.length >= ENOUGH_TITLES || inspected.every(outgrowsDescription)) &&
    profile.titleLength > Math.max(LONG_TITLE, usual.titleLength * TITLE_GROWTH)
  ) {
    return 'The titles have become as long as descriptions.';
  }
  if (fields.channel && inspected.every(({ channel }) => channel === null))
    return 'The channel is no longer named.';
  if (profile.clashing > usual.clashing + TOLERANCE.clashing)
    return 'Programmes of one channel start at the same time.';
  if (slots.length > 1 && profile.stopped < usual.stopped - TOLERANCE.stopped)
    return 'Programmes no longer stop after they start.';
  if (profile.overrunning > usual.overrunning + TOLERANCE.overrunning)
    return 'Programmes run far into the next ones.';
  if (usual.chained !== null && (profile.chained ?? 1) < usual.chained - TOLERANCE.chained) {
    return 'Programmes no longer stop when the next one starts.';
  }
  return undefined;
}

/** Where keys say nothing, a title is known only by its shape: unusual ones must still be the likeliest. */
export function titleFault({ records, profile }: FeedReading, recipe: DataGuideRecipe): string | undefined {
  const growth = profile.titleLength / recipe.usual.titleLength;
  if (hasNamedTitle(recipe) || (growth < UNNAMED_TITLE_GROWTH && growth > 1 / UNNAMED_TITLE_GROWTH))
    return undefined;
  const likeliest = chooseTitle(ownColumns(records.slice(0, MOST_INSPECTED)));
  const isSame = !likeliest || isSameField(likeliest.field, recipe.fields.title);
  return isSame ? undefined : 'The titles no longer look like titles.';
}

/** Whether programmes now stop shortly before they start, as they do when the two times have changed places. */
export function runsBackwards({ slots }: FeedReading): boolean {
  const stopsFirst = ({ start, stop }: Slot): boolean => {
    if (!stop || formOf(stop) !== formOf(start)) return false;
    const lead = millisecondsOf(start) - millisecondsOf(stop);
    const wrapped = 'clock' in start ? (lead + DAY) % DAY : lead;
    return wrapped > 0 && wrapped <= LONGEST_USUAL_PROGRAMME;
  };
  return share(sample(slots, MOST_INSPECTED), stopsFirst) > MOSTLY;
}

/** The field that the known titles have come round in, where the title's own has far fewer of them. */
export function movedTitles({ records, slots }: FeedReading, recipe: DataGuideRecipe): Field | undefined {
  const known = knownShare(
    slots.map(({ title }) => title),
    recipe,
  );
  if (slots.length === 0 || known >= 2 * RECOGNISED) return undefined;
  // A genre may be some programme's title as well, and so may the programme that comes next.
  const columns = ownColumns(sample(records, MOST_INSPECTED)).filter(
    ({ concepts }) => !concepts.has('category') && !concepts.has('aside'),
  );
  const best = bestOf(
    columns,
    ({ present }) => knownShare(present.map(String), recipe),
    Math.max(RECOGNISED, 2 * known),
  );
  return best && !isSameField(best.field, recipe.fields.title) ? best.field : undefined;
}
