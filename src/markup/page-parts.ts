// The links, images, metadata and forms of a document.
import { collapseWhitespace } from '../text/whitespace.ts';
import type { Document } from './nodes/document.ts';
import type { Element } from './nodes/element.ts';

export interface Link {
  /** Absolute if it can be resolved, or else as written. */
  url: string;
  text: string;
  element: Element;
}

export interface Image {
  url: string;
  alt: string | undefined;
  element: Element;
}

export interface FormField {
  name: string;
  /** An input's type, or `select`, `textarea` or `button`. */
  type: string;
  /** The value that the page gives it. */
  value: string;
  /** For checkboxes and radio buttons. */
  checked?: boolean;
  element: Element;
}

export interface Form {
  action: string;
  method: string;
  /** The named controls inside the form, or tied to it by their `form` attribute. */
  fields: FormField[];
  element: Element;
}

export function resolve(address: string, base: string | undefined): string {
  return URL.parse(address, base)?.href ?? address.trim();
}

export function baseUrlOf(document: Document): string | undefined {
  const own = URL.parse(document.url ?? '')?.href;
  const declared = document.selectFirst('base[href]')?.attribute('href');
  return declared === undefined ? own : (URL.parse(declared, own)?.href ?? own);
}

export function linksOf(document: Document): Link[] {
  const base = baseUrlOf(document);
  if (document.isXml) return feedLinksOf(document, base);
  return document.select('a[href], area[href]').map((element) => ({
    url: resolve(element.attribute('href')!, base),
    text: collapseWhitespace(element.toText()),
    element,
  }));
}

/** Atom and XHTML put the address in `href`; RSS and sitemaps make it the element's text. */
function feedLinksOf(document: Document, base: string | undefined): Link[] {
  return document.select('[href], link, loc').flatMap((element) => {
    const text = collapseWhitespace(element.textContent);
    const address = element.attribute('href') ?? text;
    return address === '' ? [] : [{ url: resolve(address, base), text, element }];
  });
}

export function imagesOf(document: Document): Image[] {
  const base = baseUrlOf(document);
  return document.select('img[src]:not([src=""])').map((element) => ({
    url: resolve(element.attribute('src')!, base),
    alt: element.attribute('alt'),
    element,
  }));
}

export function metaOf(document: Document): Map<string, string> {
  const meta = new Map<string, string>();
  for (const element of document.select('meta[content]')) {
    for (const attribute of ['name', 'property', 'http-equiv', 'itemprop']) {
      const key = element.attribute(attribute)?.toLowerCase();
      if (key && !meta.has(key)) meta.set(key, element.attribute('content')!);
    }
  }
  return meta;
}

export function formsOf(document: Document): Form[] {
  const base = baseUrlOf(document);
  const byId = new Map<string | undefined, Form>();
  const forms = new Map<Element | undefined, Form>();
  /** A form opened between a table's rows is left empty, yet owns the controls that follow it there. */
  let formInTable: Form | undefined;
  for (const element of document.byTag('form')) {
    const action = element.attribute('action');
    const method = element.attribute('method')?.toLowerCase() || 'get';
    const form = {
      action: action ? resolve(action, base) : (document.url ?? ''),
      method,
      fields: [],
      element,
    };
    forms.set(element, form);
    if (!byId.has(element.attribute('id'))) byId.set(element.attribute('id'), form);
  }
  for (const element of document.select('form, :is(input, select, textarea, button)[name]')) {
    if (element.tag === 'form') {
      formInTable = element.matches(':is(table, tbody, thead, tfoot, tr) > *')
        ? forms.get(element)
        : undefined;
      continue;
    }
    if (!formInTable?.element.closest('table')?.contains(element)) formInTable = undefined;
    const id = element.attribute('form');
    const owner = id === undefined ? (forms.get(element.closest('form')) ?? formInTable) : byId.get(id);
    owner?.fields.push(fieldOf(element));
  }
  return [...forms.values()];
}

function fieldOf(element: Element): FormField {
  const name = element.attribute('name')!;
  const type = element.tag === 'input' ? element.attribute('type')?.toLowerCase() || 'text' : element.tag;
  if (type === 'checkbox' || type === 'radio') {
    const checked = element.attribute('checked') !== undefined;
    return { name, type, value: element.attribute('value') ?? 'on', checked, element };
  }
  if (element.tag === 'select') {
    const option = element.selectFirst('option[selected]') ?? element.selectFirst('option:not([disabled])');
    return {
      name,
      type,
      value: option?.attribute('value') ?? collapseWhitespace(option?.textContent ?? ''),
      element,
    };
  }
  const value = element.tag === 'textarea' ? element.textContent : (element.attribute('value') ?? '');
  return { name, type, value, element };
}
