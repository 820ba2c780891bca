import { findClocks } from '../../values/clock.ts';
import { findMoney } from '../../values/money.ts';
import { type Content, openContent } from '../page/content.ts';
import type { Place } from '../outcome.ts';
import type { Page } from '../page/page.ts';
import { overlaps } from '../hints/match.ts';
import type { Span } from '../page/tree.ts';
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

function reachOf({ runs }: OutlineBlock): Span {
  return { start: runs[0]?.start ?? 0, end: runs.at(-1)?.end ?? 0 };
}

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
  const { starts, ends } = align(shown.text, content.text.slice(run.start, run.end)) ?? {};
  const placed = within.flatMap(({ start, end }) => {
    const isInside = (offset: number, at: number): boolean =>
      shown.text[at] !== ' ' && run.start + offset >= start && run.start + offset < end;
    const isPart = starts?.some(isInside) && (start > run.start || end < run.end);
    return isPart ? { start: starts!.findIndex(isInside), end: starts!.findLastIndex(isInside) + 1 } : [];
  });
  const values = starts && content.format === 'html' ? valuesIn(shown.text) : [];
  const parts = [...placed, ...values.filter((value) => !placed.some((own) => overlaps(own, value)))];
  const cuts = [...new Set([0, ...parts.flatMap(({ start, end }) => [start, end]), shown.text.length])];
  cuts.sort((one, other) => one - other);
  const cut = cuts.slice(1).map((to, at) => {
    const start = run.start + (starts?.[cuts[at]!] ?? 0);
    return {
      ...shown,
      text: shown.text.slice(cuts[at], to),
      start,
      end: Math.max(start, run.start + (ends?.[to - 1] ?? 0)),
    };
  });
  return (parts.length > 0 ? cut : [shown]).map((part, at) => {
    const field = part.text === ' ' ? undefined : within.find((place) => overlaps(place, part))?.field;
    return { ...part, ...(at === 0 && opensCell && { opensCell }), ...(field !== undefined && { field }) };
  });
}

/** Marks a block's runs. Of very many, those from just before the first mark on are kept. */
function markedBlock(block: OutlineBlock, places: Place[], content: Content): OutlineBlock {
  const reach = reachOf(block);
  const within = places.filter((place) => overlaps(place, reach));
  const firstMarked = block.runs.findIndex((run) => within.some((place) => overlaps(place, run)));
  const from = Math.max(0, firstMarked - MOST_RUNS_IN_BLOCK / 2);
  const runs = block.runs.slice(from, from + MOST_RUNS_IN_BLOCK);
  return { ...block, runs: runs.flatMap((run) => markRun(run, within, content)) };
}

/** The indexes of the blocks that are nearest to a mark, in order. */
function nearMarks(blocks: OutlineBlock[], places: Place[]): number[] {
  const starts = places.map(({ start }) => start).sort((one, other) => other - one);
  const kept = new Set<number>();
  for (const [index, block] of blocks.entries()) {
    const { end } = reachOf(block);
    for (; (starts.at(-1) ?? Infinity) < end; starts.pop()) kept.add(index);
  }
  if (kept.size === 0 && blocks.length > 0) kept.add(0);
  // A Set's iterator also visits what is added meanwhile, so this spreads outwards from every mark in turn.
  for (const index of kept) {
    if (kept.size >= MOST_BLOCKS) break;
    for (const beside of [index - 1, index + 1]) if (blocks[beside]) kept.add(beside);
  }
  return [...kept].sort((one, other) => one - other).slice(0, MOST_BLOCKS + 1);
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
  const blocks: OutlineBlock[] = [];
  let next = 0;
  for (const index of nearMarks(all, places)) {
    const block = all[index];
    if (block) blocks.push(...gapOf(index - next), markedBlock(block, shortestFirst, content));
    next = index + 1;
  }
  blocks.push(...gapOf(all.length - next));

  const shownFields = new Set(blocks.flatMap(({ runs }) => runs.map(({ field }) => field)));
  const unseen = places.filter(({ field }) => !shownFields.has(field)).slice(0, MOST_EXCERPTS);
  return { blocks: [...unseen.map((place) => excerptOf(place, content.text)), ...blocks] };
}
