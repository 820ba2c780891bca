import { DAY, MINUTE } from '../../../time-units.ts';
import { findZone } from '../../../values/zone-name.ts';
import { type Features, Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/guide-start.json' with { type: 'json' };
import { median, share } from '../../statistics.ts';
import type { TimedRecord } from '../records.ts';
import type { GuideSource } from '../source.ts';
import { follows, minutesBetween, type Time } from '../times/time.ts';
import { fieldsNamed, type GuideField, hasAny } from '../words.ts';

export const startRanker = new Ranker('guide-start', weights);

/** The times that records have in one place. */
export interface TimeColumn {
  /** Each of them leads to these times. */
  slots: string[];
  times: (Time | undefined)[];
  filled: Time[];
  /** What its keys, classes, header or label say. */
  fields: Set<GuideField>;
  /** Its header, or the words beside its first time. */
  label: string;
}

const MOST_COLUMNS = 16;
const LONGEST_LABEL = 16;
const NAMES: GuideField[] = ['stop', 'time', 'date', 'length', 'variant', 'aside', 'other', 'id'];

function toTimeColumn(
  source: GuideSource,
  slots: string[],
  times: (Time | undefined)[],
  records: TimedRecord[],
): TimeColumn {
  const filled = times.filter((time) => time !== undefined);
  const { node, piece, attribute, rest = '' } = filled[0]!;
  const { record } = records[times.indexOf(filled[0])]!;
  const header = record.parts.find(({ pieces }) => pieces.includes(piece))?.header;
  const label = header ?? (rest.length <= LONGEST_LABEL && filled.at(-1)!.rest === rest ? rest : '');
  const before = record.pieces[record.pieces.indexOf(piece) - 1]?.text ?? '';
  const names = source.tree.isData
    ? [slots[0]!]
    : attribute
      ? [attribute]
      : [node.naming, label, before.length <= LONGEST_LABEL ? before : ''];
  return {
    slots,
    times,
    filled,
    label,
    fields: new Set(names.flatMap((name) => [...fieldsNamed(node, name)])),
  };
}

export function toTimeColumns(source: GuideSource, records: TimedRecord[]): TimeColumn[] {
  const bySlot = new Map<string, (Time | undefined)[]>();
  for (const [row, { times }] of records.entries()) {
    for (const [slot, time] of times) {
      if (!bySlot.has(slot) && bySlot.size < 4 * MOST_COLUMNS)
        bySlot.set(
          slot,
          records.map(() => undefined),
        );
      const column = bySlot.get(slot);
      if (column) column[row] = time;
    }
  }
  const columns: TimeColumn[] = [];
  for (const [slot, times] of bySlot) {
    const same = columns.find((column) => column.times.every((time, row) => time === times[row]));
    if (same) same.slots.push(slot);
    else columns.push(toTimeColumn(source, [slot], times, records));
  }
  return columns.sort((one, other) => other.filled.length - one.filled.length).slice(0, MOST_COLUMNS);
}

/** The share of records in which a time of one column, and one of another `ahead` records on, pass a test. */
export function shareOfPairs(
  one: TimeColumn,
  other: TimeColumn,
  ahead: number,
  test: (one: Time, other: Time) => boolean,
): number {
  let [pairs, passed] = [0, 0];
  for (const [row, time] of one.times.entries()) {
    const later = other.times[row + ahead];
    if (!time || !later) continue;
    pairs++;
    passed += Number(test(time, later));
  }
  return passed / (pairs || 1);
}

function areSame(one: Time, other: Time): boolean {
  return minutesBetween(one, other) === 0;
}

/** How a column's times follow one another, which says both whether they are starts and whether they are a guide's. */
function orderFeatures(column: TimeColumn, { asked }: GuideSource): Features {
  // Channels may share one time.
  const filled = column.filled.filter(
    (time, at, all) => time !== all[at - 1] && (time.written || time.clock !== all[at - 1]?.clock),
  );
  const steps = filled.slice(1).map((time, at) => minutesBetween(filled[at]!, time));
  const falls = filled.slice(1).map((time, at) => follows(time, filled[at]!) && !follows(filled[at]!, time));
  const step = median(steps.filter((each) => each > 0));
  const daysAway = ({ wall }: Time): number =>
    wall === undefined || asked === undefined ? 0 : Math.abs(wall / DAY - asked);
  return {
    rising: share(steps, (minutes, at) => follows(filled[at]!, filled[at + 1]!) && minutes <= 8 * 60),
    // One step back is only the next channel's list.
    falling: share(falls, (isFall, at) => isFall && (falls[at - 1] || falls[at + 1])),
    constant: filled.length > 2 && new Set(steps).size === 1 && steps[0] === 0,
    usualStep: step >= 10 && step <= 240,
    round: share(filled, ({ clock, wall = 0 }) => clock.minute % 5 === 0 && wall % MINUTE === 0),
    farFromAsked: share(filled, (time) => daysAway(time) > 20),
    // Prices look like this too, but have no leading zero.
    dotted:
      !filled.some(({ written }) => /^0\d/.test(written)) &&
      share(filled, ({ written }) => /^\d\d?\.\d\d$/.test(written)),
  };
}

/** Of times in several named zones, only those in the user's can be the starts. */
export function findStartColumns(columns: TimeColumn[], { content: { page } }: GuideSource): TimeColumn[] {
  const isInZone = ({ label, filled }: TimeColumn): boolean =>
    findZone(`${label} ${filled[0]!.written.slice(0, 2 * LONGEST_LABEL)}`) === page.timezone;
  const inZone = page.timezone && columns.length > 1 ? columns.filter(isInZone) : [];
  return inZone.length > 0 && columns.some((column) => !inZone.includes(column) && findZone(column.label))
    ? inZone
    : columns;
}

export function startFeatures(column: TimeColumn, columns: TimeColumn[], source: GuideSource): Features {
  const { filled, times, fields, slots } = column;
  const others = columns.filter(
    (other) => other !== column && other.filled.length > filled.length / 2 && other.filled[0] !== filled[0],
  );
  const most = (measure: (other: TimeColumn) => number): number => Math.max(0, ...others.map(measure));
  const isLater = (time: Time, other: Time): boolean =>
    minutesBetween(time, other) > 0 && minutesBetween(time, other) <= 6 * 60;
  const first = filled[0]!;
  return {
    ...orderFeatures(column, source),
    ...Object.fromEntries(NAMES.map((name) => [`named:${name}`, fields.has(name)])),
    isCalledStart: fields.has('start') && !hasAny(fields, 'variant', 'aside', 'other'),
    fill: filled.length / times.length,
    isFullest: filled.length === columns[0]!.filled.length,
    isMidnight: share(filled, ({ clock }) => clock.hour === 0 && clock.minute === 0),
    isFirstShown: slots.includes('#1'),
    isFirst: !source.tree.isData
      ? false
      : others.every(({ filled: [other] }) => other!.piece.index > first.piece.index),
    isInList: source.tree.isData && slots[0]!.includes('*') && !slots[0]!.endsWith('*'),
    isInstant: 'instant' in first.moment,
    [`form:${first.form}`]: true,
    lastsForDays: most((other) =>
      other.fields.has('stop')
        ? shareOfPairs(column, other, 0, (time, stop) => minutesBetween(time, stop) > 2 * 1440)
        : 0,
    ),
    hasStop: most((other) => shareOfPairs(other, column, 1, areSame)),
    isStop: most((other) => shareOfPairs(column, other, 1, areSame)),
    isBeforeOther: most((other) => shareOfPairs(column, other, 0, isLater)),
  };
}
