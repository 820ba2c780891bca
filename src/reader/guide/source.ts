import { findDate } from '../../values/date.ts';
import { type Day, parseDay } from '../../values/day.ts';
import type { Content } from '../page/content.ts';
import { type DataOrigin, DataTree } from '../page/data-tree.ts';
import { dataBlocks } from '../page/data/embedded.ts';
import { MarkupTree } from '../page/markup-tree.ts';
import type { Page } from '../page/page.ts';
import type { PageTree, Piece } from '../page/tree.ts';
import { embeddedTrees } from '../page/trees.ts';
import { findCarriedHtml } from './forms/carried.ts';
import { reshape } from './forms/reshape.ts';
import { findAttributeTimes } from './times/in-attributes.ts';
import { findDataTimes } from './times/in-data.ts';
import { findShownTimes } from './times/in-markup.ts';
import type { Time } from './times/time.ts';

/** Which part of a page holds the guide. `carried` is HTML that stands in data or a script, or had to be parted into lines. */
export interface Origin {
  source: DataOrigin['source'] | 'carried';
  name: string;
  isReshaped?: true;
}

/** A part of a page that may hold a guide, with its times. */
export interface GuideSource {
  content: Content;
  origin: Origin;
  tree: PageTree;
  /** The day that the page was asked for. */
  asked: Day | undefined;
  /** The user's zone, or else UTC: that of each time's `clock` and `wall`. */
  zone: string;
  times: Time[];
  timesOf: Map<Piece, Time[]>;
  /** In markup: a piece's place among the tree's pieces. */
  positions: Map<Piece, number>;
}

const DATE_IN_ADDRESS = /(?<!\d)(?:20\d\d[-/._]?\d\d[-/._]?\d\d|\d\d[-/._]\d\d[-/._]20\d\d)(?!\d)/;
/** A time of day, an epoch time or a compact timestamp. */
const ANY_TIME = /\d[:.h]\d\d(?!\d)|\b[12]\d{9}/;
const SCHEDULE_WORD = /start|begin|time|hora|heure|debut|inici|uhr|"(?:s|st|from|since)\\?"|T\d\d:/i;

export function findDayInAddress({ url }: Page): Day | undefined {
  const written = DATE_IN_ADDRESS.exec(url.replace(/%2f/gi, '/'))?.[0];
  return written === undefined ? undefined : findDate(written)?.day;
}

function openSource(content: Content, tree: PageTree, origin: Origin): GuideSource {
  const { page } = content;
  const asked = page.date ? parseDay(page.date) : findDayInAddress(page);
  const zone = page.timezone ?? 'UTC';
  const isMarkup = tree instanceof MarkupTree;
  const times = isMarkup
    ? [...findShownTimes(tree, zone), ...findAttributeTimes(tree, asked, zone)]
    : findDataTimes(tree, asked, zone);
  const positions = new Map<Piece, number>();
  if (isMarkup) for (const [position, piece] of tree.pieces.entries()) positions.set(piece, position);
  return {
    content,
    origin,
    tree,
    asked,
    zone,
    times,
    timesOf: Map.groupBy(times, ({ piece }) => piece),
    positions,
  };
}

function openData(content: Content, tree: DataTree, mayReshape: boolean): GuideSource {
  const value = tree.root.value;
  const reshaped = mayReshape ? reshape(value) : value;
  return reshaped === value
    ? openSource(content, tree, tree.origin)
    : openSource(content, new DataTree(reshaped, tree.origin), { ...tree.origin, isReshaped: true });
}

/** Like blocks are one list, since a page may give each programme a block of its own. */
function findEmbeddedTrees(
  content: Content,
  mentions: (text: string) => boolean,
  origin?: Origin,
): DataTree[] {
  // Ids with digits in them are often made anew for each page.
  const nameOf = (name: string): string => (/\d/.test(name) ? '' : name);
  const blocks = dataBlocks(content, mentions).filter(
    ({ source, name }) => !origin || (source === origin.source && nameOf(name) === origin.name),
  );
  const groups = [...Map.groupBy(blocks, ({ source, name }) => `${source} ${nameOf(name)}`).values()];
  const trees = groups.map((group) => {
    const [{ source, name, start, end }] = group as [(typeof group)[number]];
    const values = group.map(({ value }) => value ?? null);
    return new DataTree(values, { source, name: nameOf(name) }, (paths) => paths.map(() => ({ start, end })));
  });
  const isLinked = (origin?.source ?? 'json-ld') === 'json-ld';
  return [
    ...(isLinked ? embeddedTrees(content, (text) => text.includes('startDate'), 'json-ld') : []),
    ...trees,
  ];
}

function mentionsTimes(text: string): boolean {
  return SCHEDULE_WORD.test(text) && ANY_TIME.test(text);
}

/** The parts of a page that have times; with `origin`, only that one. */
export function findSources(content: Content, origin?: Origin): GuideSource[] {
  const { tree, format } = content;
  const isWanted = (source: Origin['source']): boolean => (origin?.source ?? source) === source;
  const mayReshape = !origin || origin.isReshaped === true;
  const sources: GuideSource[] = [];
  if (isWanted('body')) {
    sources.push(
      tree instanceof DataTree
        ? openData(content, tree, mayReshape)
        : openSource(content, tree, { source: 'body', name: '' }),
    );
  }
  const carried = isWanted('carried') ? findCarriedHtml(content) : undefined;
  if (carried) sources.push(openSource(carried, carried.tree, { source: 'carried', name: '' }));
  if (format === 'html' && origin?.source !== 'body' && origin?.source !== 'carried') {
    for (const embedded of findEmbeddedTrees(content, mentionsTimes, origin))
      sources.push(openData(content, embedded, mayReshape));
  }
  return sources.filter(({ times }) => times.length > 0);
}
