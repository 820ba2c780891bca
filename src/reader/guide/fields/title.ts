import { findZone } from '../../../values/zone-name.ts';
import { isShown } from '../../page/text.ts';
import type { PageNode } from '../../page/tree.ts';
import { type Features, Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/guide-title.json' with { type: 'json' };
import type { RecordCell } from '../../records/columns.ts';
import { commonest, share } from '../../statistics.ts';
import { isDate } from '../times/in-text.ts';
import type { Time } from '../times/time.ts';
import { fieldsOfKey, type GuideField, hasAny, saysOnly, textTypeOf } from '../words.ts';
import { shareOfRows, shareOfType, sharePiece, type TextColumn } from './columns.ts';

export const titleRanker = new Ranker('guide-title', weights);

const NAMES: GuideField[] = [
  'title',
  'headline',
  'name',
  'programme',
  'series',
  'episode',

  'description',
  'category',
  'kind',
  'channel',

  'id',
  'variant',
  'aside',
  'other',
  'time',
  'date',
];
const MOST_RIVALS = 24;

/** The columns that could be titles at all. */
export function findTitleColumns(columns: TextColumn[]): TextColumn[] {
  return columns
    .filter(
      (column) =>
        column.fill > 0.3 &&
        !column.slot.endsWith('#key') &&
        shareOfType(column, 'words', 'genre', 'episode', 'badge') > 0.3,
    )
    .sort((one, other) => one.slot.split('*').length - other.slot.split('*').length)
    .slice(0, 2 * MOST_RIVALS);
}

/** A date, a zone, or a label such as "Start" or "Opening hours". */
function isAboutTime(text: string): boolean {
  const isLabel =
    /^\p{L}{2,8}:?$/u.test(text) &&
    (hasAny(fieldsOfKey(text), 'start', 'stop') || findZone(text) !== undefined);
  return isLabel || isDate(text) || saysOnly(text, 'openingHours');
}

function isSentence({ text }: RecordCell): boolean {
  return text.split(' ', 7).length > 6 && /[.!?…。]$/.test(text);
}

function isBold(node: PageNode): boolean {
  return [node, node.parent].some((each) => each?.tag === 'b' || each?.tag === 'strong');
}

/** Editors cut one text into several elements with the same style. */
function runsOn({ pieces, part }: RecordCell): boolean {
  const [last, next] = part.pieces.slice(part.pieces.indexOf(pieces.at(-1)!));
  const style = last?.node.attribute('style');
  return style !== undefined && next?.gap !== 'line' && next?.node.attribute('style') === style;
}

function textFeatures(column: TextColumn): Features {
  const { sampled, fill, variety } = column;
  const isMany = sampled.length > 3;
  const genres = shareOfType(column, 'genre');

  return {
    fill,
    isFull: fill === 1,
    variety,
    fewValues: isMany && variety < 0.35,
    allDiffer: sampled.length > 5 && variety === 1,
    isConstant: sampled.length > 1 && variety === 1 / sampled.length,
    long: share(sampled, ({ text }) => text.length > 60),
    sentence: share(sampled, isSentence),
    wordy: share(sampled, ({ text }) => text.split(' ', 9).length > 8),
    lowerCase: share(sampled, ({ text }) => /^\p{Ll}/u.test(text)),
    upperCase: share(sampled, ({ text }) => !/\p{Ll}/u.test(text) && /\p{Lu}/u.test(text)),
    holdsTime: share(sampled, ({ text }) => /\d:\d\d/.test(text)),
    dates: share(sampled, ({ text, node }) => node.tree.cached(isAboutTime, text)),
    // A few programmes are called "News".
    words: shareOfType(column, 'words') + (genres > 0.6 ? 0 : genres),
    genres: genres > 0.6 && genres,
    episodes: shareOfType(column, 'episode'),
  };
}

function markupFeatures(column: TextColumn, rivals: TextColumn[], starts: Time[]): Features {
  const { sampled, slots, cells } = column;
  const innerOf = ({ node, pieces }: RecordCell): PageNode => pieces[0]?.node ?? node;
  const kindOf = (cell: RecordCell): string => `${cell.part.name} ${innerOf(cell).signature}`;
  const usual = commonest(sampled.map(kindOf));
  const isUnlike = (cell: RecordCell | undefined): boolean => !cell || kindOf(cell) !== usual;
  const opensPart = (cell: RecordCell): boolean =>
    cell.part.pieces.find((piece) => textTypeOf(piece) === 'words' && isShown(piece.node, cell.part.node)) ===
    cell.pieces[0];
  return {
    heading: share(sampled, (cell) => innerOf(cell).heading),
    link: share(sampled, (cell) => innerOf(cell).link && cell.part.node.holds(innerOf(cell).link!)),
    bold: share(sampled, (cell) => isBold(innerOf(cell))),
    small: share(sampled, (cell) => ['small', 'i', 'em', 'h6'].includes(innerOf(cell).tag)),
    control: share(sampled, (cell) => innerOf(cell).control),
    hidden: share(sampled, (cell) => innerOf(cell).isSpoken || !isShown(innerOf(cell), cell.part.node)),
    caption: share(sampled, ({ attribute }) => attribute),
    severalNodes: share(sampled, ({ pieces }) => pieces.some(({ node }) => node !== pieces[0]!.node)),
    severalLines: Math.sqrt(
      share(sampled, ({ pieces }) => pieces.some(({ gap }, at) => at > 0 && gap === 'line')),
    ),
    partOfHeading: share(
      sampled,
      (cell) =>
        (innerOf(cell).heading?.pieces.filter(({ node }) => node === innerOf(cell)).length ?? 0) >
        cell.pieces.length,
    ),
    runsOn: share(sampled, runsOn) > 0.2,
    onlyByOrder: slots.every((slot) => slot.startsWith('#')),
    unlike: share(sampled, isUnlike),
    endsUnlike: isUnlike(cells[0]) || isUnlike(cells[starts.length - 1]),
    firstInPart: share(sampled, opensPart),
    beforeTime: share(
      cells,
      (cell, row) =>
        cell && innerOf(cell).index < starts[row]!.node.index && !innerOf(cell).holds(starts[row]!.node),
    ),
    echoed: Math.max(
      0,
      ...rivals.map((other) =>
        shareOfRows(column, other, (cell, its) => !sharePiece(cell, its) && cell.text === its.text),
      ),
    ),
  };
}

function dataFeatures(column: TextColumn, rivals: TextColumn[], starts: Time[]): Features {
  const { slot, sampled } = column;
  const isAbove = slot.startsWith('^');
  const own = rivals.filter((other) => !other.slot.startsWith('^') && other.variety > 0.3);
  return {
    isAbove,
    isBesideStart: column.cells.some((cell, row) => cell?.node.parent === starts[row]!.node.parent),
    isFirstKey: !isAbove && own.every((other) => other.sampled[0]!.node.index > sampled[0]!.node.index),
    extendsOther: Math.max(
      0,
      ...own.map((other) =>
        shareOfRows(column, other, (cell, its) => cell.text !== its.text && cell.text.startsWith(its.text)),
      ),
    ),
    isBesideTitle:
      column.own.size === 1 &&
      column.own.has('name') &&
      own.some((other) => other.own.size === 1 && other.own.has('title') && other.outer.size === 0),
    isBesideEpisodeTitle:
      column.own.has('title') && own.some((other) => other.own.has('episode') && other.own.has('title')),
  };
}

/** `starts` are those of the columns' rows. */
export function titleFeatures(column: TextColumn, columns: TextColumn[], starts: Time[]): Features {
  const { isData } = column.sampled[0]!.node.tree;
  const rivals = columns.filter((other) => other !== column).slice(0, MOST_RIVALS);
  const features = {
    ...textFeatures(column),
    ...(isData ? dataFeatures(column, rivals, starts) : markupFeatures(column, rivals, starts)),
  };
  for (const name of NAMES) {
    if (column.own.has(name)) features[`named:${name}`] = true;
    if (column.outer.has(name)) features[`within:${name}`] = true;
  }
  return features;
}
