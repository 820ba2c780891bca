import { splitRuns } from '../statistics.ts';
import { airingKeyOf, type GuideRow, splitByContainer } from './rows.ts';
import { follows, minutesBetween } from './times/time.ts';

const MOST_IN_BOX = 3;
/** A row that follows the last by more pieces than this stands in another part of the page. */
const FAR = 24;

function markupKeyOf({ record, start, title }: GuideRow): string {
  return `${record.node.depth} ${start.node.signature} ${title.node.signature}`;
}

/** Drops what only looks like a row: pop-ups, "on now" boxes, and a few times of another kind at either end. */
export function dropCopies(all: GuideRow[]): GuideRow[] {
  const rows = all.filter(({ record: { node }, start }, at) => {
    const previous = all[at - 1];
    const isPopUp = previous && node.hiddenBy && !node.hiddenBy.holds(previous.record.node);
    return !isPopUp || minutesBetween(previous.start, start) !== 0;
  });
  const inOrder = splitRuns(rows, ({ start }, previous) => !follows(previous.start, start));
  const farEnd = splitRuns(rows, ({ from }, previous) => from - previous.to > FAR).at(-1);
  const containers = splitByContainer(rows);
  const isForeign = (box: GuideRow[] | undefined): boolean => {
    if (!box || box.length > MOST_IN_BOX || rows.length <= 2 * box.length) return false;
    const others = rows.filter((row) => !box.includes(row));
    const [airings, markups] = [airingKeyOf, markupKeyOf].map((describe) => new Set(others.map(describe)));
    const isApart = inOrder.includes(box) || box === farEnd;
    const isUnlike = isApart && box.every((row) => !markups!.has(markupKeyOf(row)));
    const mayRepeat = containers.length === 2 || (box === inOrder[0] && box.length === 1);
    return isUnlike || (mayRepeat && box.every((row) => airings!.has(airingKeyOf(row))));
  };
  const boxes = [inOrder[0], inOrder.at(-1), farEnd, ...(containers.length === 2 ? containers : [])];
  const dropped = boxes.find(isForeign) ?? [];
  return rows.filter((row) => !dropped.includes(row));
}
