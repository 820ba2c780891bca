import { type Json, parseStrictly } from './json.ts';
import { parseLiteral } from './literal.ts';

/** What servers put before JSON: a guard against hijacking, a JSONP callback, or `var data =`. */
const WRAPPER =
  /^\s*(?:\)\]\}',?|while ?\(1\);|for ?\(;;\);|(?:\/\*\*\/ ?)?(?:typeof [^&]{1,120}&& ?)?[\w$.]{1,120} ?\(|(?:(?:var|let|const) )?[\w$.]{1,120} ?=)\s*(?=[[{])/;
/** A comment that an exporter added, or the fence around a file that was copied from Markdown. */
const PREAMBLE = /^(?:(?:\/\/|```)[^\n]*\n){1,20}/;
const JSON_OPENING = /^(?:\{\s*(?:["'}]|[\w$]+\s*:|$)|\[\s*(?:[[\]{"]|-?[\d.]+\s*[,\]]|null|$))/;

function unwrap(text: string): string {
  return text.replace(PREAMBLE, '').replace(WRAPPER, '').trimStart();
}

export function startsLikeJson(opening: string): boolean {
  return JSON_OPENING.test(unwrap(opening)) || /^"[[{]+\\"/.test(opening);
}

/** Reads JSON, JSONP, JSON Lines, or JSON encoded twice. Undefined if it is cut off. */
export function parseJsonBody(text: string): Json | undefined {
  const value = parseStrictly(text);
  if (typeof value === 'string') return parseStrictly(value) ?? value;
  if (value !== undefined) return value;

  const lines = text.trim().split('\n', 2);
  if (lines.length > 1 && parseStrictly(lines[0] ?? '') !== undefined) return parseLines(text);
  return parseLiteral(unwrap(text));
}

function parseLines(text: string): Json | undefined {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const values = lines.map(parseStrictly).filter((value) => value !== undefined);
  return values.length === lines.length ? values : undefined;
}
