import type { Document, Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';
import { memoize } from './memoize.ts';

const tagsByName = memoize((document: Document) =>
  Map.groupBy(document.byTag('meta'), (tag) =>
    (tag.attribute('property') ?? tag.attribute('name'))?.toLowerCase(),
  ),
);

/** The first of these `<meta>` tags, by name or property, that has any content. */
export function metaTag(document: Document, names: string[]): Element | undefined {
  const tags = tagsByName(document);
  for (const name of names) {
    const filled = tags.get(name)?.find((tag) => tag.attribute('content')?.trim());
    if (filled) return filled;
  }
  return undefined;
}

export function metaContent(document: Document, ...names: string[]): string | undefined {
  return tidy(metaTag(document, names)?.attribute('content') ?? '') || undefined;
}

/** Many shops' pages say so too, so it is only evidence. */
export function declaresArticle(document: Document): boolean {
  return /article|blog/i.test(metaContent(document, 'og:type') ?? '');
}
