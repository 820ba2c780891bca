import { decodeHTML } from 'entities/decode';
import { tidy } from '../../../../text/tidy.ts';
import type { Content } from '../../../page/content.ts';
import type { DataBlock } from '../../../page/data/block.ts';
import { dataBlocks } from '../../../page/data/embedded.ts';
import { isObject, type Json, type JsonObject } from '../../../page/data/json.ts';
import type { Span } from '../../../page/tree.ts';
import { MOST_VARIANTS } from '../candidate.ts';
import { LONGEST_LABEL } from '../labels.ts';

/** An object or a list in a platform's format. */
export interface PlatformData {
  value: JsonObject | Json[];
  parent: Json | undefined;
  block: DataBlock;
  span: Span;
}

const DEEPEST = 30;
const MOST_FOUND = 100;

/** The parts of a page's data that pass a test. Only blocks that have one of the format's own words are parsed. */
export function findData(
  content: Content,
  signs: string[],
  test: (value: JsonObject | Json[]) => unknown,
): PlatformData[] {
  const present = signs.filter((sign) => content.text.includes(sign));
  if (present.length === 0) return [];
  const found: PlatformData[] = [];
  for (const block of dataBlocks(content, (text) => present.some((sign) => text.includes(sign)))) {
    const visit = (value: Json | undefined, parent: Json | undefined, depth: number): void => {
      if (typeof value !== 'object' || value === null || depth > DEEPEST || found.length >= MOST_FOUND)
        return;
      if (test(value)) found.push({ value, parent, block, span: { start: block.start, end: block.end } });
      else for (const member of Object.values(value)) visit(member, value, depth + 1);
    };
    visit(block.value, undefined, 0);
  }
  return found;
}

/** The objects in a list, or in an object that is keyed by their ids. */
export function membersOf(value: Json | undefined): JsonObject[] {
  return typeof value === 'object' && value !== null
    ? Object.values(value).slice(0, MOST_VARIANTS).filter(isObject)
    : [];
}

export function textOf(value: Json | undefined): string | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  return tidy(decodeHTML(String(value).slice(0, 2 * LONGEST_LABEL))) || undefined;
}
