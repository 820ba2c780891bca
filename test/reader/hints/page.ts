import type { Page } from '../../../src/reader/page/page.ts';

/** A page with this text as its body. */
export function pageOf(text: string, rest: Partial<Page> = {}): Page {
  return { body: new TextEncoder().encode(text), url: 'https://weather.example/now', ...rest };
}
