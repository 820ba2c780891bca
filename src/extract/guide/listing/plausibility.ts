import { findDate } from '../../../values/date.ts';
import { findMoney } from '../../../values/money.ts';
import { namingOf } from '../../structure/naming.ts';
import { fold } from '../../../text/tidy.ts';
import { median, sample, share, weighSigns } from '../../../reader/statistics.ts';
import { CLEAR_TITLE_SCORE, titleScore } from './fields/title.ts';
import { isWordy } from './page/nature.ts';
import type { Scan } from './page/scan.ts';
import { BROADCASTING, GUIDE, OPENING_HOURS, POST_NAME, POST_WORDS } from './page/wording.ts';
import { type Draft, isInFurniture } from './rows/drafts.ts';
import { follows, stepBetween } from './rows/order.ts';
import type { Row } from './rows/rows.ts';

/** What each sign that timed rows are programmes is worth. They add up to 1. */
const WEIGHTS = { count: 0.3, roundTimes: 0.2, saysGuide: 0.15, saysBroadcasting: 0.15, pace: 0.2 };
/** Timed rows that are less plausible than this are no guide. */
export const LEAST_CONFIDENCE = 0.4;
/** This many rows are as convincing as any number. */
const PLENTY = 12;
const FEW = 3;
const NEARLY_ALL = 0.8;
const SAMPLE_SIZE = 40;
const DECIMAL = /^[1-9]?\d\.\d\d(?! ?(?:Uhr|uur|h|[ap]\.?m))/i;
/** One minute in five is round by chance. */
const ROUND_BY_CHANCE = 0.2;
const SHORTEST_USUAL_STEP = 10;
const LONGEST_USUAL_STEP = 240;
const LONGEST_SURROUNDINGS = 40;
/** A response with hardly anything but the rows is a part that a script loads into a guide. */
const MOST_PIECES_AROUND_FRAGMENT = 5;

const isRound = ({ mark }: Row): boolean => mark.clock.minute % 5 === 0;

/** What the page says of itself: its address, its title, and the words above the rows. */
function selfDescription({ page, document, pieces }: Scan, first: Row): string {
  const above = pieces
    .slice(Math.max(0, first.from - 8), first.from)
    .filter(({ text }) => text.length <= LONGEST_SURROUNDINGS);
  const texts = [
    page.url,
    document.title,
    document.selectFirst('h1')?.textContent.slice(0, 200),
    ...above.map(({ text }) => text),
  ];
  return fold(
    `${texts.join(' ')} ${namingOf(first.element)} ${first.container ? namingOf(first.container) : ''}`,
  );
}

function paceOf(lists: Row[][]): number {
  const steps = lists.flatMap((list) =>
    list.slice(1).map((row, at) => stepBetween(list[at]!.mark.clock, row.mark.clock)),
  );
  if (steps.length === 0) return 0.5 * Number(new Set(lists.map(([row]) => row!.mark.date)).size === 1);
  const usual = median(steps);
  return usual >= SHORTEST_USUAL_STEP && usual <= LONGEST_USUAL_STEP
    ? Math.min(1, 0.4 + steps.length / 8)
    : 0;
}

function backwardShare(lists: Row[][]): number {
  const pairs = lists.flatMap((list) => list.slice(1).map((row, at) => [list[at]!, row] as const));
  return share(pairs, ([row, next]) => follows(next, row) && !follows(row, next));
}

/** A catch-up guide lists the newest first, as news does; but it says that it is a guide, and keeps to round times. */
export function isGuideBackwards(scan: Scan, lists: Row[][]): boolean {
  if (backwardShare(lists) < NEARLY_ALL) return false;
  const rows = lists.flat();
  return (
    rows.length > FEW && share(rows, isRound) >= NEARLY_ALL && GUIDE.test(selfDescription(scan, rows[0]!))
  );
}

/** Rows that are something else for certain: opening hours, posts, prices, code, or the newest first. */
export function isSomethingElse(scan: Scan, { rows, titles }: Draft, lists: Row[][]): boolean {
  const sampled = sample(rows, SAMPLE_SIZE);
  const namesDays = (row: Row): boolean => {
    const { text } = titles.get(row)!;
    const parts = text.split(/ ?[-–—&,] ?| (?:to|bis|au) /);
    return (
      OPENING_HOURS.test(fold(text)) || parts.every((part) => findDate(part, scan.asked ?? 0)?.leftover === 0)
    );
  };
  const isPost = ({ mark, element }: Row): boolean =>
    POST_NAME.test(`${namingOf(element)} ${namingOf(mark.element)}`) ||
    (mark.form === 'inside' && POST_WORDS.test(fold(mark.first.text)));
  const isPrice = (row: Row): boolean => {
    const { mark } = row;
    if (findMoney(titles.get(row)!.text).length > 0) return true;
    const around = scan.pieces.slice(Math.max(0, mark.first.position - 1), mark.last.position + 2);
    return (
      !mark.first.text.includes(':') &&
      findMoney(around.map(({ text }) => text.slice(0, 12)).join(' ')).length > 0
    );
  };
  // A script that is served alone parses as HTML, but its escaped end tags stay in the text.
  const isCode = (row: Row): boolean => titles.get(row)!.text.includes('<\\/');
  return (
    backwardShare(lists) > 0.6 ||
    [namesDays, isPost, isPrice, isCode].some((test) => share(sampled, test) > 0.5)
  );
}

/** How likely it is that the rows are a guide's programmes, from 0 to 1. `order` is the share that are in time order. */
export function plausibilityOf(scan: Scan, draft: Draft, lists: Row[][], order: number): number {
  const { rows, titles, titleWays } = draft;
  const sampled = sample(rows, SAMPLE_SIZE);
  const description = selfDescription(scan, rows[0]!);
  const isFragment =
    scan.pieces.length - rows.reduce((sum, { from, to }) => sum + to - from, 0) <=
    MOST_PIECES_AROUND_FRAGMENT;
  const round = share(sampled, isRound);
  const signs: typeof WEIGHTS = {
    count: Math.min(1, Math.log(rows.length + Number(isFragment)) / Math.log(PLENTY)),
    roundTimes: Math.max(0, round - ROUND_BY_CHANCE) / (1 - ROUND_BY_CHANCE),
    saysGuide: Number(GUIDE.test(description)),
    saysBroadcasting: Number(BROADCASTING.test(description)),
    pace: paceOf(lists),
  };

  const isStated = signs.saysGuide + signs.saysBroadcasting > 0;
  const factors = [
    Math.max(0, 2 * order - 1),
    Math.min(1, 0.5 + titleScore(titleWays[0]) / CLEAR_TITLE_SCORE / 2),
    Math.min(1, 0.3 + share(sampled, (row) => isWordy(titles.get(row)!) || titles.get(row)!.kind === 'alt')),
    1 - 0.4 * share(sampled, isInFurniture),
    // Times in sentences, bare digits and odd minutes are everywhere; they count only on a page that says what it is.
    rows[0]!.mark.form === 'plain' || round >= 0.8 ? 1 : 0.6,
    isStated || round >= 0.5 ? 1 : 0.7,
    isStated || share(sampled, ({ mark }) => DECIMAL.test(mark.first.text)) < 1 ? 1 : 0.5,
    rows.length > 1 ? 1 : 0.8,
  ];
  const plausibility = factors.reduce((product, factor) => product * factor, weighSigns(WEIGHTS, signs));
  // Worth a person's look, whatever else they lack: a few rows with nothing around them, or a day full of them.
  const isWholeReply = isFragment && rows.length <= FEW && rows[0]!.mark.first.text.includes(':');
  const isFullDay =
    rows.length >= PLENTY && signs.pace === 1 && sampled.some(({ mark }) => /^0\d/.test(mark.first.text));
  const isWorthLook = order === 1 && rows[0]!.mark.form === 'plain' && (isWholeReply || isFullDay);
  return isWorthLook ? Math.max(plausibility, LEAST_CONFIDENCE) : plausibility;
}
