import type { Element, Form, FormField } from '../../markup/index.ts';
import { FORM_WORDS } from '../lexicon/search.ts';
import { spellOut } from '../page/naming.ts';
import { encodeField, searchAt, type ShopSearch, TERMS } from './search.ts';

const TYPED = new Set(['text', 'search']);
/** A form that asks for any of these does more than search. */
const PERSONAL = 'textarea, input:is([type=password i], [type=email i], [type=tel i], [type=file i])';
const USUAL_FIELD = /^(?:q|s|k|kw|query|terms?|text)$/i;
const DESCRIBING = ['name', 'id', 'role', 'type', 'placeholder', 'aria-label', 'title', 'value'];
const MOST_FORMS = 200;
const MOST_TYPED = 3;
const MOST_FIELDS = 60;

function conceptsOf(texts: (string | undefined)[]): Set<string> {
  return new Set(texts.flatMap((text) => [...FORM_WORDS.conceptsIn(spellOut(text ?? ''), 'markup')]));
}

function describe(element: Element): (string | undefined)[] {
  return DESCRIBING.map((name) => element.attribute(name));
}

/** How many signs there are that a field is the shop's search. Styling classes say too much to count against it. */
function countSigns({ element: form }: Form, field: FormField, path: string): number {
  const signs = [[path], describe(form), describe(field.element)].map(conceptsOf);
  if (signs.some((concepts) => concepts.has('other'))) return 0;
  const buttons = form.select('button, input:is([type=submit i], [type=image i])').slice(0, MOST_TYPED);
  const weaker = [
    [form.attribute('class'), field.element.attribute('class')],
    buttons.flatMap((button) => [button.textContent, button.attribute('alt'), ...describe(button)]),
  ].map(conceptsOf);
  const count = [...signs, ...weaker].filter((concepts) => concepts.has('search')).length;
  return count + Number(USUAL_FIELD.test(field.name) && (count > 0 || field.name === 'q'));
}

/** Menus and tick boxes narrow a search, often to the department of the page that they stand on. */
function isSent({ type, checked, element }: FormField): boolean {
  return (
    element.attribute('disabled') === undefined && (type === 'hidden' || (type === 'radio' && !!checked))
  );
}

function toSearch(form: Form, query: FormField, action: URL, encoding: string): ShopSearch | undefined {
  const fields = form.fields
    .filter((field) => field === query || (isSent(field) && field.name !== query.name))
    .map((field) => {
      const value = field === query ? TERMS : encodeField(field.value, encoding);
      return `${encodeField(field.name, encoding)}=${value}`;
    })
    .join('&');
  const address = action.origin + action.pathname.replace(/;jsessionid=.*/i, '');
  if (form.method === 'post') return { url: address + action.search, body: fields, encoding };
  // A browser drops the action's own query, and a shop that has one there expects a script to keep it.
  const kept = [...action.searchParams.keys()].some((key) => form.fields.some(({ name }) => name === key));
  return searchAt(
    `${address}${action.search && !kept ? `${action.search}&` : '?'}${fields}`,
    address,
    encoding,
  );
}

function rate(form: Form, pageUrl: string, encoding: string): { search: ShopSearch; signs: number }[] {
  const action = URL.parse(form.action);
  const typed = form.fields.filter(({ type, name }) => TYPED.has(type) && name !== '');
  if (!action || !/^https?:$/.test(action.protocol)) return [];
  if (typed.length > MOST_TYPED || form.fields.length > MOST_FIELDS || form.element.selectFirst(PERSONAL))
    return [];
  if (conceptsOf(typed.map(({ name }) => name)).has('filter')) return [];
  const saysSearch = conceptsOf([action.pathname]).has('search');
  // A POST may change something, so its address itself must say that it searches.
  if (form.method === 'post' && !saysSearch) return [];
  const page = URL.parse(pageUrl);
  const hasNoAction = /^\s*(?:[#?]|$)/.test(form.element.attribute('action') ?? '');
  return typed.flatMap((field) => {
    // A form that leads nowhere is sent by a script, unless this page is itself the search.
    if (hasNoAction && !page?.searchParams.has(field.name)) return [];
    const signs = countSigns(form, field, action.pathname);
    const search = signs > 0 && toSearch(form, field, action, encoding);
    return search ? [{ search, signs: signs + Number(form.method !== 'post') }] : [];
  });
}

/** The forms that search a shop's goods, the likeliest first. */
export function findSearchForms(forms: Form[], pageUrl: string, encoding: string): ShopSearch[] {
  return forms
    .slice(0, MOST_FORMS)
    .flatMap((form) => rate(form, pageUrl, encoding))
    .sort((one, other) => other.signs - one.signs)
    .map(({ search }) => search);
}
