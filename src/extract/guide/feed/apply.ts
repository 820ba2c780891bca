import { HOUR, isTimeZone, MINUTE } from '../../../values/zone.ts';
import type { Content } from '../../../reader/page/content.ts';
import type { JsonNode } from '../../../reader/page/data/index.ts';
import type { Findings, Place } from '../../../reader/outcome.ts';
import type { Page } from '../../../reader/page/page.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { doubted } from '../doubt.ts';
import { memoryOf } from '../memory.ts';
import { askedDay, type GuideZone, hasDateInAddress, saysGuide, zoneOf } from '../setting.ts';
import { buildTimeline, type Slot } from '../timeline.ts';
import { type FieldReader, readerOf, recordsAt, type Scalar } from './field.ts';
import { formOf, millisecondsOf } from './moments.ts';
import type { DataGuideRecipe, DataLayout, Fields, Profile } from './recipe.ts';
import { slotsOf } from './slots.ts';
import type { Source } from './sources.ts';
import { median, sample, share } from '../../../reader/statistics.ts';

/** What a layout finds in a page, before anyone has judged it. */
export interface FeedReading {
  source: Source;
  records: JsonNode[];
  slots: Slot[];
  programmes: Programme[];
  profile: Profile;
  timezone: GuideZone;
  /** The day or the zone of its times is a guess, or many records with a start could not be read. */
  isGuess: boolean;
  /** The page's address or title calls it a guide. */
  isCalledGuide: boolean;
}

const FEWEST_JOINTS = 4;
const JOINT_SLACK = 5 * MINUTE;
const LEAST_READ = 0.75;
const MOST_PLACES = 100;
const MOST_REMEMBERED = 200;

/** Each programme with the next on its channel. */
export function neighboursIn(programmes: Programme[]): [Programme, Programme][] {
  return programmes.flatMap((programme, at): [Programme, Programme][] => {
    const next = programmes[at + 1];
    return next && next.channel === programme.channel ? [[programme, next]] : [];
  });
}

function statesStop({ start, stop, minutes }: Slot): boolean {
  if (!stop) return Boolean(minutes);
  return 'clock' in stop || formOf(start) !== formOf(stop) || millisecondsOf(stop) > millisecondsOf(start);
}

function profileOf(
  slots: Slot[],
  programmes: Programme[],
  records: JsonNode[],
  titleOf: FieldReader,
): Profile {
  const rounded = (part: number): number => Math.round(part * 100) / 100;
  const neighbours = neighboursIn(programmes);
  const stopped = share(slots, statesStop);
  const overruns = neighbours.map(([{ stop }, next]) =>
    stop === next.start ? 0 : Date.parse(stop ?? '') - Date.parse(next.start),
  );
  const meeting = share(overruns, (overrun) => Math.abs(overrun) <= JOINT_SLACK);
  return {
    startForm: slots[0] ? formOf(slots[0].start) : 'instant',
    complete: rounded(slots.length / Math.max(1, records.length)),
    titled: rounded(share(records, (record) => titleOf(record) !== undefined)),
    stopped: rounded(stopped),
    overrunning: rounded(share(overruns, (overrun) => overrun > HOUR)),
    chained: stopped > 0 && neighbours.length >= FEWEST_JOINTS ? rounded(meeting) : null,
    clashing: rounded(share(neighbours, ([programme, next]) => programme.start === next.start)),
    titleLength: median(slots.map(({ title }) => title.length)),
  };
}

/** A zone inside the start, as in PHP's `{date, timezone}`, is part of the time, so it outranks the user's. */
function zoneFor(page: Page, { start, zone }: Fields, stated: Scalar | undefined): GuideZone {
  if (typeof stated !== 'string' || !isTimeZone(stated)) return zoneOf(page);
  const isInsideStart =
    !zone?.up && start.path !== 'key' && start.path.length > 1 && zone?.path[0] === start.path[0];
  return isInsideStart ? { name: stated, from: 'page' } : zoneOf(page, stated);
}

export function applyLayout(content: Content, source: Source, layout: DataLayout): FeedReading {
  const { page } = content;
  const { root } = source;
  const records = recordsAt(root, layout.records);
  const timezone = zoneFor(page, layout.fields, records[0] && readerOf(root, layout.fields.zone)(records[0]));
  const setting = { url: page.url, day: askedDay(page), zone: timezone.name };
  const slots = slotsOf(root, records, layout.fields, setting);
  const { programmes, isDayInDoubt } = buildTimeline(slots, {
    ...setting,
    isWholeDay: !layout.fields.day && hasDateInAddress(page.url),
  });
  const timed = records.filter(readerOf(root, layout.fields.start)).length;
  return {
    source,
    records,
    slots,
    programmes,
    profile: profileOf(slots, programmes, records, readerOf(root, layout.fields.title)),
    timezone,
    isGuess: isDayInDoubt || layout.fields.start.local === 'likely' || slots.length < LEAST_READ * timed,
    isCalledGuide: saysGuide(content),
  };
}

/** Parsing keeps no offsets, so each title is sought after the one before, until one is not there as written. */
function placesOf(text: string, { source, slots }: FeedReading): Place[] {
  const places: Place[] = [];
  let end = source.start;
  for (const { title } of slots.slice(0, MOST_PLACES)) {
    const start = text.indexOf(title, end);
    if (start === -1) break;
    end = start + title.length;
    places.push({ field: 'title', start, end });
  }
  return places;
}

export function findingsOf(
  content: Content,
  reading: FeedReading,
  recipe: DataGuideRecipe,
  confidence: number,
): Findings<Programme, DataGuideRecipe> {
  const { programmes: records, timezone, profile } = reading;
  const places = placesOf(content.text, reading);
  const sampled = sample(records, MOST_REMEMBERED);
  const labels = sampled.flatMap(({ channel, category }) => [channel ?? [], category ?? []].flat());
  return {
    records,
    recipe: {
      ...recipe,
      ...memoryOf(
        sampled.map(({ title }) => title),
        labels,
      ),
    },
    confidence: doubted(confidence, reading.isGuess),
    places,
    ...(profile.startForm !== 'instant' && { timezone }),
  };
}
