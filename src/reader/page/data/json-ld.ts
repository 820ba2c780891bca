import { decodeHTML } from 'entities/decode';
import { jsonrepair } from 'jsonrepair';
import type { Document } from '../../../markup/index.ts';
import { memoize } from '../memoize.ts';
import { type DataBlock, lazyBlock, scriptBodyOf, scriptTypeOf } from './block.ts';
import { asList, type Json, type JsonObject, parseStrictly } from './json.ts';
import { parseLiteral } from './literal.ts';

/** Repair takes more than linear time, so longer blocks get only the lenient reading. */
const LONGEST_REPAIR = 50_000;

/** The page's JSON-LD scripts, in order. */
export const jsonLdBlocks = memoize((document: Document): DataBlock[] =>
  document
    .byTag('script')
    .filter((script) => scriptTypeOf(script).includes('ld+json'))
    .map((element) =>
      lazyBlock({ source: 'json-ld', name: '', element, ...scriptBodyOf(element) }, parseJsonLd),
    ),
);

/** An object's schema.org types, without their prefix and in lower case: `['product']`. */
export function schemaTypes(object: JsonObject): string[] {
  return asList(object['@type'])
    .filter((type) => typeof type === 'string')
    .map((type) => (type.split(/[/:#]/).at(-1) ?? '').trim().toLowerCase());
}

/**
 * Also reads what templates get wrong: comment and CDATA wrappers, entities for quotes, raw line
 * breaks and quotes in strings, missing or extra commas, several values in one script.
 */
export function parseJsonLd(text: string): Json | undefined {
  const strict = parseStrictly(text);
  if (strict !== undefined) return strict;

  const unwrapped = (text.includes('"') ? text : decodeHTML(text)).replaceAll(/<!\[CDATA\[|\]\]>/g, '');
  const start = unwrapped.search(/[[{]/);
  const end = Math.max(unwrapped.lastIndexOf('}'), unwrapped.lastIndexOf(']')) + 1;
  if (start === -1 || end <= start) return undefined;

  const bare = unwrapped.slice(start, end);
  const oneLine = bare.replaceAll(/\p{Cc}/gu, ' ');
  return parseStrictly(oneLine) ?? repair(bare) ?? repair(`[${oneLine}]`) ?? parseLiteral(bare);
}

function repair(text: string): Json | undefined {
  try {
    return text.length > LONGEST_REPAIR ? undefined : parseStrictly(jsonrepair(text));
  } catch {
    return undefined;
  }
}
