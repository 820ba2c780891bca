import type { Day } from '../../../values/day.ts';
import {
  type Group,
  type Json,
  type JsonNode,
  nodesAt,
  type PathPattern,
} from '../../../reader/page/data/index.ts';
import { chooseChannel } from './choose-channel.ts';
import { chooseDetails, chooseOtherTitle, chooseSeriesTitle, chooseTitle } from './choose-texts.ts';
import { chooseDay, chooseLength, chooseStart, chooseStop } from './choose-times.ts';
import { ancestorColumns, type Column, ownColumns, seenFromStart } from './columns.ts';
import { readerOf } from './field.ts';
import { lookupColumns, type Table } from './lookups.ts';
import { momentOf } from './moments.ts';
import { narrow, type Pointers, positionOf } from './pointed.ts';
import type { DataLayout, Fields } from './recipe.ts';
import { type TimeColumn, timeColumns } from './time-columns.ts';
import { trueZone } from './true-zone.ts';
import { widen } from './widen.ts';

export interface Surroundings {
  root: Json;
  /** The day that the page was asked for. */
  near: Day | undefined;
  /** The zone that the user gave. */
  zone: string | undefined;
  pointers: Pointers;
  tables: () => Table[];
}

/** A group whose records have starts. */
export interface Timed extends Group {
  start: TimeColumn;
}

/** Rhythm shows only between neighbours, so a sample is a few unbroken runs. */
const RUNS = 4;
const RUN_LENGTH = 50;
const GLANCE = 6;
const POINTABLE_DETAILS = ['channel', 'episode', 'category', 'description', 'url'] as const;

function sampleOf(records: JsonNode[], pointers: Pointers): JsonNode[] {
  if (records.length <= RUNS * RUN_LENGTH) return records;
  const starts = Array.from({ length: RUNS }, (_, run) => Math.floor((run * records.length) / RUNS));
  const pointed = [...pointers.values()].map((each) => positionOf(records, each));
  return [...new Set([...starts, ...pointed].flatMap((start) => records.slice(start, start + RUN_LENGTH)))];
}

function startAmong(times: TimeColumn[], { near, pointers }: Surroundings): TimeColumn | undefined {
  const pointed = narrow(
    times.map(({ column }) => column),
    pointers.get('start'),
  );
  // A time that is pointed at as the page shows it ("20:15") need not be in the data as such.
  if (!pointers.has('start') || pointed.length === 0) return chooseStart(times, near);
  const allowed = times.filter(({ column }) => pointed.includes(column));
  return chooseStart(allowed, near) ?? allowed[0];
}

/** Undefined unless the records have a time of their own that could be a start. */
export function asTimed(group: Group, surroundings: Surroundings): Timed | undefined {
  const sample = sampleOf(group.nodes, surroundings.pointers);
  const stride = Math.ceil(sample.length / GLANCE);
  const glance = sample.filter((_, at) => at % stride === 0);
  if (timeColumns(ownColumns(glance), surroundings.near).length === 0) return undefined;
  const start = startAmong(timeColumns(ownColumns(sample), surroundings.near), surroundings);
  return start && { ...group, start };
}

function columnsOf(sample: JsonNode[], pattern: PathPattern, tables: Table[]): Column[] {
  const varies = (up: number): boolean => pattern.at(-1 - up) === null;
  const direct = [...ownColumns(sample), ...ancestorColumns(sample, varies)];
  return [...direct, ...lookupColumns(sample, direct, tables)];
}

/** Tests that a column is in no inner list of records with starts of their own: those are other programmes. */
function outsideTimedLists(start: TimeColumn, times: TimeColumn[]): (column: Column) => boolean {
  const listOf = ({ field: { up, path } }: Column): string =>
    up || path === 'key' ? '' : path.slice(0, path.slice(0, -1).indexOf(0) + 1).join('\n');
  const timed = new Set(
    times.flatMap(({ column }) =>
      column.concepts.has('start') && !column.concepts.has('aside') ? listOf(column) : [],
    ),
  );
  const lists = timed.difference(new Set(['', listOf(start.column)]));
  return (column) => !lists.has(listOf(column));
}

function chooseFields(columns: Column[], surroundings: Surroundings): Fields | undefined {
  const { near, zone, pointers } = surroundings;
  const own = columns.filter(({ field }) => !field.up && !field.lookup);
  const allTimes = timeColumns(own, near);
  const start = startAmong(allTimes, surroundings);
  if (!start) return undefined;

  const isOwn = outsideTimedLists(start, allTimes);
  const times = allTimes.filter(({ column }) => isOwn(column));
  const others = columns
    .filter((column) => column !== start.column && isOwn(column))
    .map((column) => seenFromStart(column, start.field));
  const allowedTitles = narrow(others, pointers.get('title'));
  const title = chooseTitle(allowedTitles) ?? (pointers.has('title') ? allowedTitles[0] : undefined);
  if (!title) return undefined;

  const stop = chooseStop(start, times);
  const day =
    start.form === 'clock'
      ? chooseDay(
          others.filter((column) => column !== title),
          near,
        )
      : undefined;
  const unused = others.filter(
    (column) => column !== title && column !== day && column.field !== stop?.column.field,
  );
  const channel = chooseChannel(unused, start, day, near);
  const rest = unused.filter((column) => column !== channel);
  const marks = trueZone(start, times, zone);
  const fields: Fields = {
    start: { ...start.field, ...marks },
    day: day?.field,
    stop: stop && { ...stop.field, ...(stop.form === start.form && marks) },
    length: stop ? undefined : chooseLength(start, rest),
    title: title.field,
    otherTitle: chooseOtherTitle(title, rest)?.field,
    channel: channel?.field,
    ...chooseDetails(title, rest),
  };
  const series = pointers.has('title') ? undefined : chooseSeriesTitle(title, rest);
  if (series) Object.assign(fields, { title: series.field, otherTitle: title.field, episode: title.field });
  for (const role of POINTABLE_DETAILS.filter((each) => pointers.has(each))) {
    fields[role] = narrow(others, pointers.get(role))[0]?.field ?? fields[role];
  }
  return fields;
}

/** Works out which value of the records is which. */
export function mapRecords(timed: Timed, surroundings: Surroundings): Omit<DataLayout, 'origin'> | undefined {
  const { root, near, pointers } = surroundings;
  const readStart = readerOf(root, timed.start.field);
  const hasStart = (record: JsonNode): boolean =>
    momentOf(readStart(record), timed.start.field, near) !== undefined;
  const records = widen(root, timed.pattern, (record) => readStart(record) !== undefined);

  const sample = sampleOf(
    nodesAt(root, records).filter((record) => readStart(record) !== undefined),
    pointers,
  ).filter(hasStart);
  if (sample.length === 0) return undefined;
  const fields = chooseFields(columnsOf(sample, records, surroundings.tables()), surroundings);
  // The round trip drops the fields that were not found, as storing the recipe would.
  return fields && { records, fields: JSON.parse(JSON.stringify(fields)) as Fields };
}
