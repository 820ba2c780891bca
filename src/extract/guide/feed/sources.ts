import type { Content } from '../../../reader/page/content.ts';
import {
  type DataBlock,
  dataBlocks,
  type Json,
  jsonLdBlocks,
  walk,
} from '../../../reader/page/data/index.ts';
import { parseStrictly } from '../../../reader/page/data/json.ts';
import { readCsv } from '../../../reader/page/csv.ts';
import type { Origin } from './recipe.ts';
import { reshape } from './reshape.ts';

/** Data that may hold a guide. */
export interface Source {
  origin: Origin;
  /** A page's body; or, since a page may give each programme a block of its own, an array of like blocks. */
  root: Json;
  /** Where it begins in the page's text. */
  start: number;
}

/** A time of day, an epoch time or a compact timestamp. */
const TIME = /\d[:.h]\d\d(?!\d)|\b[12]\d{9}/;
const SCHEDULE_WORD = /start|begin|time|hora|heure|debut|inici|uhr|"(?:s|st|from|since)\\?"|T\d\d:/i;

function mentionsTimes(text: string): boolean {
  return SCHEDULE_WORD.test(text) && TIME.test(text);
}

/** Ids with digits in them are often made anew for each page. */
function nameOf(block: DataBlock): string {
  return /\d/.test(block.name) ? '' : block.name;
}

function blocksOf(content: Content): DataBlock[] {
  if (content.format !== 'html') return dataBlocks(content);
  const linked = jsonLdBlocks(content.document).filter(({ text }) => text.includes('startDate'));
  return [...linked, ...dataBlocks(content, mentionsTimes)];
}

function sourceOf(origin: Origin, blocks: DataBlock[]): Source | undefined {
  const values = blocks.map(({ value }) => value).filter((value) => value !== undefined);
  const [first] = values;
  if (first === undefined) return undefined;
  return { origin, root: origin.source === 'body' ? first : values, start: blocks[0]?.start ?? 0 };
}

/** Web services often return their JSON as one string, inside JSON or XML. */
function sourceInStrings(content: Content): Source | undefined {
  if (content.json === undefined) return undefined;
  const values: Json[] = [];
  walk(content.json, ({ value }) => {
    const inner = typeof value === 'string' && /^\s*[[{]/.test(value) ? parseStrictly(value) : undefined;
    if (inner !== undefined) values.push(inner);
  });
  return values.length > 0 ? { origin: { source: 'string', name: '' }, root: values, start: 0 } : undefined;
}

function sourceInCsv({ format, text }: Content): Source | undefined {
  if (format !== 'csv') return undefined;
  const { headers, rows } = readCsv(text);
  return {
    origin: { source: 'csv', name: '' },
    root: reshape([headers, ...rows.map(({ cells }) => cells)]),
    start: 0,
  };
}

function reshaped({ origin, root, start }: Source): Source {
  return { origin: { ...origin, isReshaped: true }, root: reshape(root), start };
}

export function sourcesIn(content: Content): Source[] {
  const groups = Map.groupBy(blocksOf(content), (block) => `${block.source} ${nameOf(block)}`);
  const sources = [...groups.values()].map(
    (blocks) => blocks[0] && sourceOf({ source: blocks[0].source, name: nameOf(blocks[0]) }, blocks),
  );
  return [...sources, sourceInStrings(content), sourceInCsv(content)]
    .filter((source) => source !== undefined)
    .flatMap((source) => {
      const other = reshaped(source);
      return other.root === source.root ? [source] : [source, other];
    });
}

function writtenSourceAt(content: Content, origin: Origin): Source | undefined {
  if (origin.source === 'csv') return sourceInCsv(content);
  if (origin.source === 'string') return sourceInStrings(content);
  const blocks = blocksOf(content).filter(
    (block) => block.source === origin.source && nameOf(block) === origin.name,
  );
  return sourceOf(origin, blocks);
}

export function sourceAt(content: Content, origin: Origin): Source | undefined {
  const source = writtenSourceAt(content, origin);
  return source && origin.isReshaped ? reshaped(source) : source;
}
