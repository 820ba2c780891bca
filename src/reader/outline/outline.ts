import { findClocks } from '../../values/clock.ts';
import { findMoney } from '../../values/money.ts';
import type { Content } from '../page/content.ts';
import type { Place } from '../outcome.ts';
import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { overlaps, type Span } from '../page/tree.ts';
import { align } from '../page/align.ts';
import { counted } from '../../text/phrases.ts';
import { clip, tidy } from '../../text/tidy.ts';
import { NOWHERE, type OutlineBlock, type OutlineRun, readBlocks } from './blocks.ts';

/** A page's readable text as plain JSON, with the places of its values marked. */
export interface Outline {
  blocks: OutlineBlock[];
}

const MOST_BLOCKS = 1500;
const MOST_RUNS_IN_BLOCK = 60;
const LONGEST_RUN = 400;
const MOST_EXCERPTS = 8;
const EXCERPT_MARGIN = 40;
const FIGURE = /[-−]?\d+(?:[.,:]\d+)*(?: ?(?:%|°[CF]?))?/g;

/** The parts of a text that a person may point at on their own: amounts, times, and figures after a colon. */
export function valuesIn(text: string): Span[] {
  if (!/\d/.test(text)) return [];
  const values: Span[] = [...findMoney(text), ...findClocks(text)];
  const figures = [...text.matchAll(FIGURE)].map(({ 0: figure, index }) => ({
    start: index,
    end: index + figure.length,
  }));
  const isLabelled = ({ start }: Span): boolean => text.slice(0, start).trimEnd().endsWith(':');
  return [
    ...values,
    ...figures.filter((figure) => isLabelled(figure) && !values.some((value) => overlaps(value, figure))),
  ];
}

/** A run, cut where a place or a value begins or ends. It stays whole if the source does not spell its text. */
function markRun(run: OutlineRun, places: Place[], content: Content): OutlineRun[] {
  const { opensCell, ...shown } = { ...run, text: clip(run.text, LONGEST_RUN) };
  const within = places.filter((place) => overlaps(place, run));
  const { starts, ends } =
    (content.format === 'html' && align(shown.text, content.text.slice(run.start, run.end))) || {};
  const placed = within.flatMap(({ start, end }) => {
    const isInside = (offset: number, at: number): boolean =>
      shown.text[at] !== ' ' && run.start + offset >= start && run.start + offset < end;
    const isPart = starts?.some(isInside) && (start > run.start || end < run.end);
    return isPart ? { start: starts!.findIndex(isInside), end: starts!.findLastIndex(isInside) + 1 } : [];
  });
  const values = starts
    ? valuesIn(shown.text).filter((value) => !placed.some((own) => overlaps(own, value)))
    : [];
  const inner = [...placed, ...values].flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...inner, shown.text.length])].sort((one, other) => one - other);
  const parts = cuts.slice(1).map((to, at) => {
    const [start, end] = [run.start + (starts?.[cuts[at]!] ?? 0), run.start + (ends?.[to - 1] ?? 0)];
    return { ...shown, text: shown.text.slice(cuts[at], to), start, end: Math.max(start, end) };
  });
  return (inner.length > 0 ? parts : [shown]).map((part, at) => {
    const field = part.text === ' ' ? undefined : within.find((place) => overlaps(place, part))?.field;
    return { ...part, ...(at === 0 && opensCell && { opensCell }), ...(field !== undefined && { field }) };
  });
}

/** The range of some items to show, with the first that is marked in its middle. */
function findWindow<Item>(items: Item[], most: number, isMarked: (item: Item) => boolean): [number, number] {
  const from = Math.max(0, Math.min(items.findIndex(isMarked) - most / 2, items.length - most));
  return [from, Math.min(from + most, items.length)];
}

function gapOf(count: number): OutlineBlock[] {
  return count > 0
    ? [{ type: 'gap', runs: [{ text: `${counted(count, 'line')} left out`, ...NOWHERE }] }]
    : [];
}

/** A value that a reader does not see, such as one in structured data, with the source around it. */
function excerptOf({ field, start, end }: Place, source: string): OutlineBlock {
  const from = Math.max(0, start - EXCERPT_MARGIN);
  const to = Math.min(source.length, end + EXCERPT_MARGIN);
  const runOf = (first: number, last: number): OutlineRun => {
    return { text: tidy(source.slice(first, Math.min(last, first + LONGEST_RUN))), start: first, end: last };
  };
  return { type: 'code', runs: [runOf(from, start), { ...runOf(start, end), field }, runOf(end, to)] };
}

/** What a reader sees of a page, around the places of a reading. Without places, it is the page's beginning. */
export function outlineOf(page: Page, places: Place[] = []): Outline {
  const content = openContent(page);
  const all = readBlocks(content);
  const shortestFirst = places.toSorted((one, other) => one.end - one.start - (other.end - other.start));
  const isMarked = (run: OutlineRun): boolean => places.some((place) => overlaps(place, run));
  const [from, to] = findWindow(all, MOST_BLOCKS, ({ runs }) => runs.some(isMarked));
  const shown = all.slice(from, to).map((block) => {
    const runs = block.runs.slice(...findWindow(block.runs, MOST_RUNS_IN_BLOCK, isMarked));
    return { ...block, runs: runs.flatMap((run) => markRun(run, shortestFirst, content)) };
  });
  const blocks = [...gapOf(from), ...shown, ...gapOf(all.length - to)];

  const shownFields = new Set(blocks.flatMap(({ runs }) => runs.map(({ field }) => field)));
  const unseen = places.filter(({ field }) => !shownFields.has(field)).slice(0, MOST_EXCERPTS);
  return { blocks: [...unseen.map((place) => excerptOf(place, content.text)), ...blocks] };
}
