import { HOUR, MINUTE } from '../../../values/zone.ts';
import { type FeedReading, neighboursIn } from './apply.ts';
import { conceptsAlong } from './columns.ts';
import type { DataLayout, Field } from './recipe.ts';
import { share, weighSigns } from '../../../reader/statistics.ts';
import type { Concept } from './vocabulary.ts';

/** What each sign adds to the belief that some dated, titled records are a guide. */
const SIGNS = {
  base: 0.1,
  namedStart: 0.15,
  namedTitle: 0.1,
  spokenOfAsGuide: 0.1,
  /** The address says "epg" or the like, where the keys say nothing. */
  askedForAsGuide: 0.1,
  statedStops: 0.15,
  /** Programmes follow one another minutes or hours apart; articles and reviews do not. */
  rhythm: 0.3,
  /** Schedules are planned to the minute; publishing times fall anywhere. */
  wholeMinutes: 0.1,
  stopsMeetStarts: 0.2,
  clashes: -0.5,
  /** What lasts all day is the day or the query around the programmes. */
  wholeDays: -0.35,
  misnamedTitle: -0.55,
  /** Some databases call any short name a description. */
  titleCalledDescription: 0.25,
  /** One title from the object around them all is the channel's or the page's. */
  borrowedTitle: -0.8,
};
const LONGEST_USUAL_GAP = 5 * HOUR;
const NEARLY_ALL_DAY = 23 * HOUR;
const ENOUGH_NEIGHBOURS = 4;
const MOST_INSPECTED = 500;
/** One record alone may be a showing under its programme, or the query under the page's title. */
const LONE_BORROWING = 0.2;
const HIGHEST = 0.98;
const TITLE_CONCEPTS: Concept[] = ['title', 'name', 'headline', 'programme', 'series'];
const OTHER_THAN_TITLE: Concept[] = ['category', 'kind', 'channel', 'description', 'aside'];
const GUIDE_CONCEPTS: Concept[] = ['programme', 'series', 'episode', 'channel'];

function conceptsOfField(field: Field | undefined): Concept[] {
  if (!field || field.path === 'key') return [];
  return conceptsAlong(field.lookup?.value ?? field.path);
}

export function hasNamedStart({ fields }: DataLayout): boolean {
  return conceptsOfField(fields.start).includes('start');
}

/** Whether the title's key calls it something else, as `categoryName` does. */
function hasMisnamedTitle({ fields }: DataLayout): boolean {
  return conceptsOfField(fields.title).some((concept) => OTHER_THAN_TITLE.includes(concept));
}

/** Whether the title's key calls it the title, and not a second or an original one. */
export function hasNamedTitle(layout: DataLayout): boolean {
  const concepts = conceptsOfField(layout.fields.title);
  const isNamed = concepts.some((concept) => TITLE_CONCEPTS.includes(concept));
  return isNamed && !concepts.includes('variant') && !hasMisnamedTitle(layout);
}

/** From 0 to 1: how much a reading looks like a TV guide. */
export function confidenceOf(
  { programmes, profile, isCalledGuide }: FeedReading,
  layout: DataLayout,
): number {
  const { start, title, stop, length, channel } = layout.fields;
  const inspected = programmes.slice(0, MOST_INSPECTED);
  const neighbours = neighboursIn(inspected);
  const gaps = neighbours.map(([first, next]) => Date.parse(next.start) - Date.parse(first.start));
  const weight = Math.min(1, gaps.length / ENOUGH_NEIGHBOURS);
  const context = [...conceptsAlong(layout.records), ...[start, title, channel].flatMap(conceptsOfField)];
  const spokenOfAsGuide = context.some((concept) => GUIDE_CONCEPTS.includes(concept));

  const total = weighSigns(SIGNS, {
    base: 1,
    // Only schedules give a time of day without its date.
    namedStart: hasNamedStart(layout) || profile.startForm === 'clock',
    namedTitle: hasNamedTitle(layout),
    spokenOfAsGuide,
    askedForAsGuide: !spokenOfAsGuide && isCalledGuide,
    statedStops: Boolean(stop ?? length),
    rhythm: weight * (2 * share(gaps, (gap) => gap >= MINUTE && gap <= LONGEST_USUAL_GAP) - 1),
    wholeMinutes: share(inspected, (programme) => programme.start.endsWith(':00Z')),
    stopsMeetStarts: profile.chained ?? 0,
    clashes: profile.clashing,
    wholeDays: share(
      inspected,
      (each) => Date.parse(each.stop ?? '') - Date.parse(each.start) >= NEARLY_ALL_DAY,
    ),
    misnamedTitle: hasMisnamedTitle(layout),
    titleCalledDescription: conceptsOfField(title).includes('description'),
    borrowedTitle:
      title.up && !title.lookup
        ? share(neighbours, ([first, next]) => first.title === next.title, LONE_BORROWING)
        : 0,
  });
  return Math.min(HIGHEST, Math.max(0, Math.round(total * 100) / 100));
}
