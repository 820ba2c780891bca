import { ADDRESS_WORDS, meaningOf } from '../lexicon/addresses.ts';
import { findDeclaredProduct, isSubject } from '../list/subject.ts';
import type { Content } from '../page/content.ts';
import { jsonLdBlocks } from '../page/data/json-ld.ts';
import { declaresArticle } from '../page/meta.ts';
import { type Features, logScale } from '../ranking/ranker.ts';

const SHORTEST_PROSE = 120;
const ARTICLE = { length: 1200, share: 0.8 };
const LONGEST_FOLDER = 20;
/** A long name or a serial number at the end of an address, whatever department comes before it. */
const PRODUCT_SLUG = /(?:[-_][^-_/]+){4}$|\d{5}[^/]*$/;
const LONGEST_SLUG = 120;
const LIST_TYPE = /"(?:CollectionPage|SearchResultsPage|OfferCatalog)"/;

function addressFeatures(url: string): Features {
  const address = URL.parse(url);
  const path = address?.pathname.replace(/\/$/, '') ?? '';
  const parts = [...path.split('/'), ...(address?.searchParams.keys() ?? [])].filter(
    ({ length }) => length <= LONGEST_FOLDER,
  );
  const said = new Set(parts.flatMap((part) => meaningOf(part, ADDRESS_WORDS)));
  return {
    'product address': said.has('product'),
    'list address': said.has('list') && !said.has('product'),
    'product slug': PRODUCT_SLUG.test(path.slice(-LONGEST_SLUG)),
  };
}

/** What a page's address and markup say about it, before any kind is tried. */
export function pageFeatures(content: Content): Features {
  const { document, tree, page } = content;
  if (content.format !== 'html') return { data: true };
  const product = findDeclaredProduct(content);
  let [prose, all] = [0, 1];
  for (const { text } of tree.pieces) {
    all += text.length;
    if (text.length > SHORTEST_PROSE) prose += text.length;
  }
  return {
    ...addressFeatures(page.url),
    'declares product': product !== undefined,
    'is named for product': product !== undefined && isSubject(product, content),
    'declares list': jsonLdBlocks(document).some(({ text }) => LIST_TYPE.test(text)),
    'declares article': declaresArticle(document),
    'has next page': document.head?.byTag('link').some((link) => link.attribute('rel') === 'next'),
    'nearly all prose': prose > ARTICLE.length && prose > ARTICLE.share * all,
    prose: logScale(prose / SHORTEST_PROSE),
  };
}
