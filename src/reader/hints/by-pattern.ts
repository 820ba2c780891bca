import type { RE2JS } from 're2js';
import { TidemarkError } from '../../error.ts';
import type { Content } from '../page/content.ts';
import { type Line, linesOf, locate, type Span } from '../../extract/text/lines.ts';
import { quoted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import { re2 } from './libraries.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

const BACKTRACKING = /\(\?<?[=!]|\\[1-9]/;

/** Compiles with RE2, which takes linear time whatever the pattern and the page. */
export function compilePattern(pattern: string): RE2JS {
  try {
    return re2().RE2JS.compile(pattern);
  } catch (cause) {
    const why = BACKTRACKING.test(pattern)
      ? 'lookaheads, lookbehinds and backreferences are not supported'
      : (cause as Error).message.replace(/^error parsing regexp: /, '');
    throw new TidemarkError('invalid', `The pattern ${quoted(pattern)} is not valid: ${why}.`, { cause });
  }
}

function spansIn(text: string, expression: RE2JS): Span[] {
  const matcher = expression.matcher(text);
  const group = matcher.groupCount() > 0 ? 1 : 0;
  const spans: Span[] = [];
  for (let tried = 0; tried < MOST_MATCHES && matcher.find(); tried++) {
    const span = { start: matcher.start(group), end: matcher.end(group) };
    if (text.slice(span.start, span.end).trim() !== '') spans.push(span);
  }
  return spans;
}

function inVisibleText(lines: Line[], expression: RE2JS): HintMatch[] {
  const text = lines.map((line) => line.text).join('\n');
  const matches: HintMatch[] = [];
  const spans = spansIn(text, expression).values();
  let span = spans.next().value;
  let lineStart = 0;
  for (const line of lines) {
    for (; span && span.start < lineStart + line.text.length; span = spans.next().value) {
      const place = locate(line, span.start - lineStart, span.end - lineStart);
      matches.push({ text: tidy(text.slice(span.start, span.end)), ...place });
    }
    lineStart += line.text.length + 1;
  }
  return matches;
}

/** Searches what a reader sees and, if the pattern is not there, the page's source. */
export function byPattern(content: Content, pattern: string): HintMatch[] {
  const expression = compilePattern(pattern);
  const { document, text } = content;
  const visible = inVisibleText([...linesOf(document)], expression);
  if (visible.length > 0) return visible;

  return spansIn(text, expression).map((span) => {
    const node = document.nodeAtOffset(span.start);
    const element = node.type === 'element' ? node : node.parentElement;
    return { text: tidy(text.slice(span.start, span.end)), element, span };
  });
}
