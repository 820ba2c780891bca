import { TidemarkError } from '../../error.ts';
import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import { spanOf } from '../../extract/text/lines.ts';
import { quoted } from '../../text/phrases.ts';
import { tidy } from '../../text/tidy.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

function selected(content: Content, selector: string): Element[] {
  try {
    return content.document.select(selector);
  } catch (cause) {
    if (cause instanceof TidemarkError) throw cause;
    throw new TidemarkError('invalid', `${quoted(selector)} is not a valid CSS selector.`, { cause });
  }
}

/** What an element says: its text or, for a `<meta>` or an `<input>`, its value. */
export function matchOf(element: Element): HintMatch {
  const shown = tidy(element.toText()) || tidy(element.textContent);
  const text = shown || tidy(element.attribute('content') ?? element.attribute('value') ?? '');
  return { text, element, span: spanOf(element) };
}

export function byCss(content: Content, selector: string, attribute?: string): HintMatch[] {
  const elements = selected(content, selector).slice(0, MOST_MATCHES);
  if (!attribute) return elements.map(matchOf);
  return elements.flatMap((element) => {
    const value = element.attribute(attribute);
    return value === undefined ? [] : [{ text: tidy(value), element, span: spanOf(element) }];
  });
}
