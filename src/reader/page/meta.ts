import type { Document, Element } from '../../markup/index.ts';
import { tidy } from '../../text/tidy.ts';

const tagsByDocument = new WeakMap<Document, Map<string | undefined, Element[]>>();

/** The first of these `<meta>` tags, by name or property, that has any content. */
export function metaTag(document: Document, names: string[]): Element | undefined {
  let tags = tagsByDocument.get(document);
  if (!tags) {
    tags = Map.groupBy(document.byTag('meta'), (tag) =>
      (tag.attribute('property') ?? tag.attribute('name'))?.toLowerCase(),
    );
    tagsByDocument.set(document, tags);
  }
  for (const name of names) {
    const filled = tags.get(name)?.find((tag) => tag.attribute('content')?.trim());
    if (filled) return filled;
  }
  return undefined;
}

export function metaContent(document: Document, ...names: string[]): string | undefined {
  return tidy(metaTag(document, names)?.attribute('content') ?? '') || undefined;
}
