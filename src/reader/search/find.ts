import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { encodingOf } from '../../markup/decode.ts';
import { type Document, parse } from '../../markup/index.ts';
import { jsonLdBlocks, schemaTypes } from '../page/data/json-ld.ts';
import { asList, isObject } from '../page/data/json.ts';
import { objectsIn } from '../page/data/walk.ts';
import { resolveLink } from '../page/links.ts';
import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { findSearchForms } from './forms.ts';
import { searchAt, type ShopSearch, TERMS } from './search.ts';

export interface FoundSearches {
  /** The likeliest first. Some may be other sites'. */
  searches: ShopSearch[];
  /** The address of an OpenSearch description. */
  description?: string;
}

const PARAMETER = /\{[\w:.-]{1,60}\??\}/g;
/** What OpenSearch 1.1 has a client send for the parameters that a template requires. */
const DEFAULTS = new Map([
  [TERMS, TERMS],
  ['{searchTerms?}', TERMS],
  ['{count}', '20'],
  ['{startIndex}', '1'],
  ['{startPage}', '1'],
  ['{language}', '*'],
  ['{outputEncoding}', 'UTF-8'],
]);

/** The templates of schema.org's SearchAction, in JSON-LD and in microdata. */
function findActionTemplates(document: Document): unknown[] {
  const stated = jsonLdBlocks(document)
    .filter(({ text }) => text.includes('SearchAction'))
    .flatMap(({ value }) => objectsIn(value ?? null))
    .filter(({ value }) => schemaTypes(value).includes('searchaction'))
    .flatMap(({ value }) => asList(value.target))
    .map((target) => (isObject(target) ? target.urlTemplate : target));
  const marked = document.select('[itemtype$=SearchAction] :is([itemprop=target], [itemprop=urlTemplate])');
  return [...stated, ...marked.map((element) => element.attribute('content'))];
}

/** How a page says that its shop is searched. The form comes first, as it is what the shop's customers use. */
export function findSearches(page: Page): FoundSearches {
  const content = openContent(page);
  if (content.format !== 'html') return { searches: [] };
  const document = parse(content.text, { url: page.url });
  const base = document.baseUrl ?? page.url;
  const actions = findActionTemplates(document).flatMap((template) =>
    typeof template === 'string' && template.match(PARAMETER)?.length === 1
      ? (searchAt(template.replace(PARAMETER, TERMS), base) ?? [])
      : [],
  );
  const link = document.selectFirst('link[rel~=search i][type*=opensearchdescription i]');
  return {
    searches: [...findSearchForms(document.forms, page.url, encodingOf(page.body, page)), ...actions],
    description: resolveLink(link?.attribute('href'), base)?.href,
  };
}

/** The searches of an OpenSearch description that give a web page. */
export function readOpenSearch({ body, url, contentType }: Page): ShopSearch[] {
  const elements = parse(body, { xml: true, contentType }).select('*');
  const named = elements.find(({ localName }) => localName === 'InputEncoding')?.textContent.trim();
  const encoding = normalizeEncoding(named ?? '') ?? 'UTF-8';
  const valueOf = (parameter: string): string =>
    parameter.startsWith('{inputEncoding') ? encoding : (DEFAULTS.get(parameter) ?? '');
  return elements.flatMap((element) => {
    const says = (name: string, usual: string): string => element.attribute(name)?.toLowerCase() || usual;
    const isPage = says('type', '').includes('html') && says('rel', 'results').includes('results');
    if (element.localName !== 'Url' || !isPage || says('method', 'get') !== 'get') return [];
    // Firefox's descriptions list the query's parameters apart.
    const query = element.childElements
      .filter(({ localName }) => localName === 'Param')
      .map((each) => `${each.attribute('name')}=${each.attribute('value') ?? ''}`);
    const template = element.attribute('template') ?? '';
    const whole =
      query.length > 0 ? `${template}${template.includes('?') ? '&' : '?'}${query.join('&')}` : template;
    return searchAt(whole.replace(PARAMETER, valueOf), url, encoding) ?? [];
  });
}
