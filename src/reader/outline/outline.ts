import { findClocks } from '../../values/clock.ts';
import { findMoney } from '../../values/money.ts';
import { type Content, openContent } from '../page/content.ts';
import type { Place } from '../outcome.ts';
import type { Page } from '../page/page.ts';
import { overlaps, type Span } from '../../extract/text/lines.ts';
import { align } from '../page/align.ts';
import { counted } from '../../text/phrases.ts';
import { clip, tidy } from '../../text/tidy.ts';
import { cutRun, type OutlineBlock, type OutlineRun } from './blocks.ts';
import { csvBlocks, jsonBlocks } from './data-blocks.ts';
import { htmlBlocks, xmlBlocks } from './markup-blocks.ts';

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

function blocksOf(content: Content): OutlineBlock[] {
  if (content.format === 'json') return jsonBlocks(content.text);
  if (content.format === 'csv') return csvBlocks(content);
  return content.format === 'xml' ? xmlBlocks(content.document) : htmlBlocks(content.document);
}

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

/** The part of a run's text that a place covers, where that is only a part. */
function partAt(run: OutlineRun, place: Place, source: string): Span[] {
  if (place.start <= run.start && place.end >= run.end) return [];
  const alignment = align(run.text, source.slice(run.start, run.end));
  const isInside = (offset: number, at: number): boolean =>
    run.text[at] !== ' ' && run.start + offset >= place.start && run.start + offset < place.end;
  const start = alignment?.starts.findIndex(isInside) ?? -1;
  return alignment && start >= 0 ? [{ start, end: alignment.starts.findLastIndex(isInside) + 1 }] : [];
}

function marked(run: OutlineRun, places: Place[], content: Content): OutlineRun[] {
  const within = places.filter((place) => overlaps(place, run));
  const shown = { ...run, text: clip(run.text, LONGEST_RUN) };
  const placed = within.flatMap((place) => partAt(shown, place, content.text));
  const values = content.format === 'html' ? valuesIn(shown.text) : [];
  const cuts = [...placed, ...values.filter((value) => !placed.some((own) => overlaps(own, value)))].flatMap(
    ({ start, end }) => [start, end],
  );
  return (cuts.length > 0 ? cutRun(shown, cuts, content.text) : [shown]).map((part) => {
    const field = within.find((place) => overlaps(place, part))?.field;
    return field === undefined ? part : { ...part, field };
  });
}

/** Marks a block's runs. Of very many, those from just before the first mark on are kept. */
function markedBlock(block: OutlineBlock, places: Place[], content: Content): OutlineBlock {
  const reach = reachOf(block);
  const within = places.filter((place) => overlaps(place, reach));
  const firstMarked = block.runs.findIndex((run) => within.some((place) => overlaps(place, run)));
  const from = Math.max(0, firstMarked - MOST_RUNS_IN_BLOCK / 2);
  const runs = block.runs.slice(from, from + MOST_RUNS_IN_BLOCK);
  return { ...block, runs: runs.flatMap((run) => marked(run, within, content)) };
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
    ? [{ type: 'gap', runs: [{ text: `${counted(count, 'line')} left out`, start: 0, end: 0 }] }]
    : [];
}

/** A value that a reader does not see, such as one in structured data, with the source around it. */
function excerptOf({ field, start, end }: Place, source: string): OutlineBlock {
  const from = Math.max(0, start - EXCERPT_MARGIN);
  const to = Math.min(source.length, end + EXCERPT_MARGIN);
  const runOf = (span: Span): OutlineRun => ({
    text: tidy(source.slice(span.start, Math.min(span.end, span.start + LONGEST_RUN))),
    ...span,
  });
  return {
    type: 'code',
    indent: 0,
    runs: [
      runOf({ start: from, end: start }),
      { ...runOf({ start, end }), field },
      runOf({ start: end, end: to }),
    ],
  };
}

/** What a reader sees of a page, around the places of a reading. Without places, it is the page's beginning. */
export function outlineOf(page: Page, places: Place[] = []): Outline {
  const content = openContent(page);
  const all = blocksOf(content);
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
