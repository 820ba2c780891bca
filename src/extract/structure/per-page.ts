import type { Document, Element } from '../../markup/index.ts';

/**
 * Remembers what a function makes of a text, for as long as the element's page is kept.
 * A page repeats the same few class lists thousands of times.
 */
export function perPage<Result>(make: (text: string) => Result): (element: Element, text: string) => Result {
  const resultsByPage = new WeakMap<Document, Map<string, Result>>();
  return ({ document }, text) => {
    let results = resultsByPage.get(document);
    if (!results) resultsByPage.set(document, (results = new Map()));
    let result = results.get(text);
    if (result === undefined && !results.has(text)) results.set(text, (result = make(text)));
    return result as Result;
  };
}
