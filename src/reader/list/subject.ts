import { similarity } from '../../text/similarity.ts';
import { clip, tidy, words } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import { jsonLdBlocks, schemaTypes } from '../page/data/json-ld.ts';
import { asList, isObject, memberOf } from '../page/data/json.ts';
import { metaContent } from '../page/meta.ts';
import { isShown, joinPieces, shownPieces } from '../page/text.ts';

const LONGEST_SUBJECT = 200;
const HEADINGS_TRIED = 3;
const SAME_NAME = 0.6;
const PRODUCT_TYPE = /schema\.org\/Product["'\s>]/g;

/** What a page is about: its main heading, or else its title. */
export function findSubject({ document, format, tree }: Content): string {
  if (format !== 'html') return '';
  const headings = tree
    .byTag('h1')
    .filter((heading) => isShown(heading))
    .slice(0, HEADINGS_TRIED);
  const heading = headings.map((node) => joinPieces(shownPieces(node))).find(Boolean);
  return clip(heading ?? tidy(document.title), LONGEST_SUBJECT);
}

/** The name of the one product that the page's own data says that it is about; empty if it gives no name. */
export function findDeclaredProduct({ document, format, text }: Content): string | undefined {
  if (format !== 'html') return undefined;
  const things = jsonLdBlocks(document)
    .flatMap(({ value }) => asList(value))
    .flatMap((thing) => asList(memberOf(thing, '@graph') ?? thing));
  const linked = things.filter(
    (thing) => isObject(thing) && schemaTypes(thing).some((type) => /^product(?:group)?$/.test(type)),
  );
  const name = linked.length === 1 ? (memberOf(linked[0], 'name') ?? '') : undefined;
  if (typeof name === 'string') return name;
  const isTyped = /^(?:og:)?product(?:\.item)?$/i.test(metaContent(document, 'og:type') ?? '');
  return isTyped || text.match(PRODUCT_TYPE)?.length === 1 ? '' : undefined;
}

/** Category pages often declare their first item, or themselves, a product. Only a product's page is named for it. */
export function isSubject(product: string, content: Content): boolean {
  return words(product).length > 1 && similarity(product, findSubject(content)) >= SAME_NAME;
}

export function declaresOneProduct(content: Content): boolean {
  return findDeclaredProduct(content) !== undefined;
}
