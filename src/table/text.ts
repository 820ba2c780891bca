import { collapseWhitespace } from '../text/whitespace.ts';
import type { Document, Element } from '../markup/index.ts';
import { visibleText } from '../markup/text.ts';

/** `[3]`, `(a)`, `*`, `†`. */
const FOOTNOTE_MARK = /^(?:\[.*\]|\(.{1,3}\)|[*†‡§¶]+)$/;
const TRAILING_FOOTNOTES = /(?: ?\[(?:\d{1,3}|[a-z]|note \d{1,3})\]){1,8}$/;
const LENGTH_UNIT = /(?:^|[^a-z])(?:[kcdm]?m|ft|in|mi|yd)$/i;
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** What a reader sees in an element, on one line. */
export function lineAt(document: Document, index: number): string {
  const isPlain = document.endAt(index) === index + 2 && document.typeAt(index + 1) === 'text';
  return collapseWhitespace(isPlain ? document.textAt(index + 1) : visibleText(document, index));
}

function hasSuperscript(document: Document, index: number): boolean {
  const end = document.endAt(index);
  for (let inner = index + 1; inner < end; inner++) if (document.tagAt(inner) === 'sup') return true;
  return false;
}

/** Raised digits stay raised, or `12<sup>99</sup>` would read as 1299. */
function superscriptText(sup: Element, place: 'header' | 'data'): string {
  const text = sup.textContent.trim();
  if (
    FOOTNOTE_MARK.test(text) ||
    sup.selectFirst('a') ||
    sup.parentElement?.attribute('href')?.startsWith('#')
  )
    return '';
  const isExponent = /^[23]$/.test(text) && LENGTH_UNIT.test(sup.previousInDocument!.textContent.slice(-3));
  if (place === 'header' && !isExponent && /^(?:[\d, ]+|[a-z])$/i.test(text)) return '';
  return /^\d+$/.test(text) ? text.replace(/\d/g, (digit) => SUPERSCRIPT_DIGITS[Number(digit)]!) : text;
}

/** A cell's `line` without its footnote marks. In a header a bare raised number is one too. */
export function withoutFootnotes(
  document: Document,
  index: number,
  line: string,
  place: 'header' | 'data',
): string {
  if (!hasSuperscript(document, index)) {
    return place === 'header' ? line.replace(TRAILING_FOOTNOTES, '') || line : line;
  }
  const replace = (element: Element): string | undefined =>
    element.tag === 'sup' ? superscriptText(element, place) : undefined;
  return collapseWhitespace(visibleText(document, index, { replace }));
}
