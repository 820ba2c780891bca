import type { Content } from '../../reader/page/content.ts';
import { asList, isObject, jsonLdBlocks, memberOf, schemaTypes } from '../../reader/page/data/index.ts';
import { titlesOf } from '../price/names.ts';
import { metaContent } from '../price/stated/meta.ts';
import { isHidden } from '../structure/visibility.ts';
import { clip, tidy } from '../../text/tidy.ts';

const LONGEST_SUBJECT = 200;

/** What a page is about: its main heading, or else its title. */
export function subjectOf({ document, format, page }: Content): string {
  if (format !== 'html') return '';
  const headings = document.byTag('h1').filter((heading) => !isHidden(heading));
  const heading = headings
    .slice(0, 3)
    .map((each) => tidy(each.toText()))
    .find(Boolean);
  return clip(heading ?? titlesOf(document, page.url)[0] ?? '', LONGEST_SUBJECT);
}

/** Whether the page's own data says that it is about one product. */
export function declaresOneProduct({ document, format }: Content): boolean {
  if (format !== 'html') return false;
  if (/^(?:og:)?product(?:\.item)?$/i.test(metaContent(document, 'og:type') ?? '')) return true;
  const things = jsonLdBlocks(document)
    .flatMap(({ value }) => asList(value))
    .flatMap((thing) => asList(memberOf(thing, '@graph') ?? thing));
  const linked = things.filter((thing) => isObject(thing) && schemaTypes(thing).includes('product'));
  return linked.length === 1 || document.select('[itemtype$="/Product"]').length === 1;
}
