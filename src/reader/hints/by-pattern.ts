import { createRequire } from 'node:module';
import type * as Re2 from 're2js';
import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { Span } from '../page/tree.ts';
import { firstAtLeast } from '../statistics.ts';
import { matchInLine, shownLines, type TextLine } from './lines.ts';
import { type HintMatch, matchOfElement, MOST_MATCHES } from './match.ts';

// Few sources use patterns, so the library loads on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

const BACKTRACKING = /\(\?<?[=!]|\\[1-9]/;

/** Compiles with RE2, which takes linear time whatever the pattern and the page. */
export function compileLinearPattern(pattern: string): Re2.RE2JS {
  try {
    return (require('re2js') as typeof Re2).RE2JS.compile(pattern);
  } catch (cause) {
    const why = BACKTRACKING.test(pattern)
      ? 'lookaheads, lookbehinds and backreferences are not supported'
      : (cause as Error).message.replace(/^error parsing regexp: /, '');
    throw new TidemarkError('invalid', `The pattern ${quoted(pattern)} is not valid: ${why}.`, { cause });
  }
}

function spansIn(text: string, expression: Re2.RE2JS): Span[] {
  const matcher = expression.matcher(text);
  const group = matcher.groupCount() > 0 ? 1 : 0;
  const spans: Span[] = [];
  for (let tried = 0; tried < MOST_MATCHES && matcher.find(); tried++) {
    const span = { start: matcher.start(group), end: matcher.end(group) };
    if (text.slice(span.start, span.end).trim() !== '') spans.push(span);
  }
  return spans;
}

function inLines(lines: TextLine[], expression: Re2.RE2JS): HintMatch[] {
  const text = lines.map((line) => line.text).join('\n');
  let length = 0;
  const ends = lines.map((line) => (length += line.text.length + 1) - 1);
  return spansIn(text, expression).map(({ start, end }) => {
    const at = firstAtLeast(ends, Number, start + 1);
    const offset = ends[at]! - lines[at]!.text.length;
    const match = matchInLine(lines[at]!, Math.max(0, start - offset), end - offset);
    // It may go on in the next line.
    return Object.assign(match, { text: tidy(text.slice(start, end)) });
  });
}

/** Searches what a reader sees and, if the pattern is not there, the page's source. */
export function byPattern(content: Content, pattern: string): HintMatch[] {
  const expression = compileLinearPattern(pattern);
  const { document, format, text } = content;
  const shown = format === 'html' ? inLines(shownLines(content.tree), expression) : [];
  if (shown.length > 0) return shown;
  const xmlText = format === 'xml' ? document.toText() : '';
  const inXml = spansIn(xmlText, expression).map(({ start, end }) => ({
    text: tidy(xmlText.slice(start, end)),
  }));
  if (inXml.length > 0) return inXml;

  return spansIn(text, expression).map((span) => {
    const node = format === 'html' || format === 'xml' ? document.nodeAtOffset(span.start) : undefined;
    const element = node?.type === 'element' ? node : node?.parentElement;
    const found = tidy(text.slice(span.start, span.end));
    return { ...(element && matchOfElement(content, element, found)), text: found, span };
  });
}
