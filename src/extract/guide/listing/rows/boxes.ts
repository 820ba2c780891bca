import { minutesOf } from '../../../../values/clock.ts';
import { fold } from '../../../../text/tidy.ts';
import { bestOf, sample } from '../../../../reader/statistics.ts';
import { MINUTES_IN_DAY } from '../../rollover.ts';
import { ELLIPSIS } from '../fields/row-titles.ts';
import type { Scan } from '../page/scan.ts';
import { namePath, tagPath } from '../page/ways.ts';
import { PART_OF_DAY } from '../page/wording.ts';
import { labelsOf } from '../placing/labels.ts';
import { lengthOf, listsOf } from '../placing/restarts.ts';
import type { Draft } from './drafts.ts';
import { byContainer, follows, stepOf } from './order.ts';
import type { Row } from './rows.ts';
import { airingOf } from './strays.ts';

const MOST_IN_NOW_BOX = 3;
const SAMPLE_SIZE = 24;
const MOST_USUAL_MARKUPS = 3;
const LARGEST_BOX_SHARE = 0.6;
const MOST_COMPARED = 50;

function markupOf(row: Row, titles: Draft['titles']): string {
  const elements = [row.mark.element, titles.get(row)!.element];
  return elements
    .map((element) => namePath(element) || tagPath(element))
    .join(' ')
    .replace(/\d/g, '');
}

/** Drops the boxes of news, which have the latest first, from the ends of a listing. */
export function withoutNews(draft: Draft): Draft {
  const runs = byContainer(draft.rows);
  const isNews = (run: Row[], at: number): boolean =>
    (at === 0 || at === runs.length - 1) &&
    run.length > 2 &&
    run.slice(1).every((row, before) => follows(row, run[before]!) && !follows(run[before]!, row));
  const kept = runs.filter((run, at) => !isNews(run, at)).flat();
  return kept.length > 0 ? { ...draft, rows: kept } : draft;
}

/** Drops the lists, such as "Tonight's films", that start the clock again and are marked up unlike the longest. */
export function withoutOtherLists(scan: Scan, draft: Draft): Row[] {
  const { rows } = draft;
  const lists = listsOf(rows, labelsOf(scan.pieces, rows));
  const markupsOf = (list: Row[]): string[] =>
    sample(list, SAMPLE_SIZE).map((row) => markupOf(row, draft.titles));
  const longest = bestOf(lists, ({ length }) => length)!;
  const usual = new Set(markupsOf(longest));
  // Classes that differ from row to row, as for genres, tell nothing about lists.
  if (usual.size > MOST_USUAL_MARKUPS) return rows;
  const alike = lists.filter(
    (list) =>
      list.length > LARGEST_BOX_SHARE * longest.length || markupsOf(list).some((markup) => usual.has(markup)),
  );
  return alike.flat();
}

/** Drops a box of picks at either end that only seems to carry on: a whole day's list has its hours already. */
export function withoutPicks(scan: Scan, draft: Draft): Draft {
  const { rows, titles } = draft;
  const runs = byContainer(rows);
  if (runs.length < 2) return draft;
  const lists = listsOf(rows, labelsOf(scan.pieces, rows));
  const isPicks = (box: Row[], list: Row[]): boolean => {
    const others = list.filter((row) => row.container !== box[0]!.container);
    if (box.length < 2 || box.length > LARGEST_BOX_SHARE * others.length || lengthOf(list) < MINUTES_IN_DAY)
      return false;
    const usual = new Set(others.map((row) => markupOf(row, titles)));
    return usual.size <= MOST_USUAL_MARKUPS && !box.some((row) => usual.has(markupOf(row, titles)));
  };
  const dropped = new Set(
    [0, -1].flatMap((end) => (isPicks(runs.at(end)!, lists.at(end)!) ? runs.at(end)! : [])),
  );
  return { ...draft, rows: rows.filter((row) => !dropped.has(row)) };
}

/** Drops an "on now" box, before or after the listing, that repeats some of its rows. */
export function withoutNowBox(scan: Scan, draft: Draft): Draft {
  const { rows, titles } = draft;

  const runs = byContainer(rows);
  const repeats = (box: Row[]): boolean => {
    if (box.length > MOST_IN_NOW_BOX || rows.length <= 2 * box.length) return false;
    const others = new Set(rows.filter((row) => !box.includes(row)).map((row) => airingOf(row, titles)));
    return box.every((row) => others.has(airingOf(row, titles)));
  };
  const isCalledNow = ([row]: Row[]): boolean =>
    scan.pieces
      .slice(Math.max(0, row!.from - 2), row!.to)
      .some(({ text }) => text.length < 20 && PART_OF_DAY.test(fold(text)));
  const boxes = runs.length === 2 ? runs : [runs[0]!, runs.at(-1)!].filter(isCalledNow);
  // The box may also be the listing's own first row.
  const outOfTurn =
    rows[1] && stepOf(rows[0]!, rows[1]) > 0 && !follows(rows[0]!, rows[1]) ? [rows.slice(0, 1)] : [];
  const dropped = new Set([...boxes, ...outOfTurn].find(repeats));
  return { ...draft, rows: rows.filter((row) => !dropped.has(row)) };
}

/** Drops a carousel's clones, and the copies for narrow screens whose titles are cut short. */
export function withoutCopies(draft: Draft): Draft {
  const titleOf = (row: Row): string => draft.titles.get(row)!.text;
  const startOf = ({ mark }: Row): number => minutesOf(mark.clock);
  const together = Map.groupBy(draft.rows, startOf);
  const isCutShort = (row: Row): boolean => {
    const stem = titleOf(row).replace(ELLIPSIS, '');
    const isWhole = (other: Row): boolean =>
      titleOf(other).startsWith(stem) && !ELLIPSIS.test(titleOf(other));
    return stem !== titleOf(row) && together.get(startOf(row))!.slice(0, MOST_COMPARED).some(isWhole);
  };
  const isClone = ({ element }: Row): boolean =>
    element.classes.some((name) => /(?:cloned?|duplicate)$/.test(name));
  const rows = draft.rows.filter((row) => !isClone(row) && !isCutShort(row));
  return rows.length > 0 ? { ...draft, rows } : draft;
}
