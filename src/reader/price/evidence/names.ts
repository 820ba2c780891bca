import { tidy, words } from '../../../text/tidy.ts';
import { findMoney } from '../../../values/money.ts';
import type { Content } from '../../page/content.ts';
import { hostWithoutWww } from '../../page/links.ts';
import { memoize } from '../../page/memoize.ts';
import { metaContent } from '../../page/meta.ts';

export const LONGEST_NAME = 400;
const TITLE_SEPARATOR = /\s[|–—·•»:-]+\s|\s?[|｜]\s?|:\s/;

/** A name without the amounts in it, which change while the product stays. */
export function withoutAmounts(text: string): string {
  const amounts = /\d/.test(text) ? findMoney(text).reverse() : [];
  return tidy(amounts.reduce((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text));
}

/** What the page calls itself in its OpenGraph title and its title, without the shop's name. */
export const readTitles = memoize(({ document, page, format }: Content): string[] => {
  if (format !== 'html') return [];
  const letters = (text: string): string => words(text).join('');
  const host = hostWithoutWww(page.url);
  const shopNames = [host, ...host.split('.'), metaContent(document, 'og:site_name') ?? ''].map(letters);
  const titles = [metaContent(document, 'og:title'), document.title].map((title) => {
    const parts = tidy(title ?? '')
      .slice(0, LONGEST_NAME)
      .split(TITLE_SEPARATOR);
    return withoutAmounts(parts.filter((part) => !shopNames.includes(letters(part))).join(' - '));
  });
  return [...new Set(titles.filter(Boolean))];
});

/** Makes a measure of how like the best of some names a text is: the cosine of their words, from 0 to 1. */
export function likenessTo(names: string[]): (text: string) => number {
  const wordsOf = (text: string): Set<string> => new Set(words(text.slice(0, LONGEST_NAME)));
  let known: Set<string>[] | undefined;
  const results = new Map(names.map((name) => [name, 1]));
  return (text) => {
    if (!results.has(text)) {
      const own = wordsOf(text);
      const cosines = (known ??= names.map(wordsOf)).map(
        (name) => own.intersection(name).size / Math.sqrt(own.size * name.size || 1),
      );
      results.set(text, Math.max(0, ...cosines));
    }
    return results.get(text)!;
  };
}
