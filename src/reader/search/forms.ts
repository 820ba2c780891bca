import type { Element, Form, FormField } from '../../markup/index.ts';
import { FORM_WORDS } from '../lexicon/search.ts';
import { isLookUp, isSent, submit } from '../page/forms.ts';
import { spellOut } from '../page/naming.ts';
import { searchAt, type ShopSearch, TERMS } from './search.ts';

const TYPED = new Set(['text', 'search']);
const USUAL_FIELD = /^(?:q|s|k|kw|query|terms?|text)$/i;
const DESCRIBING = ['name', 'id', 'role', 'type', 'placeholder', 'aria-label', 'title', 'value'];
const MOST_FORMS = 200;
const MOST_TYPED = 3;

function conceptsOf(texts: (string | undefined)[]): Set<string> {
  return new Set(texts.flatMap((text) => [...FORM_WORDS.conceptsIn(spellOut(text ?? ''), 'markup')]));
}

function readDescribingAttributes(element: Element): (string | undefined)[] {
  return DESCRIBING.map((name) => element.attribute(name));
}

/** How many signs there are that a field is the shop's search. Styling classes say too much to count against it. */
function countSigns({ element: form }: Form, field: FormField, path: string): number {
  const signs = [[path], readDescribingAttributes(form), readDescribingAttributes(field.element)].map(
    conceptsOf,
  );
  if (signs.some((concepts) => concepts.has('other'))) return 0;
  const buttons = form.select('button, input:is([type=submit i], [type=image i])').slice(0, MOST_TYPED);
  const weaker = [
    [form.attribute('class'), field.element.attribute('class')],
    buttons.flatMap((button) => [
      button.textContent,
      button.attribute('alt'),
      ...readDescribingAttributes(button),
    ]),
  ].map(conceptsOf);
  const count = [...signs, ...weaker].filter((concepts) => concepts.has('search')).length;
  return count + Number(USUAL_FIELD.test(field.name) && (count > 0 || field.name === 'q'));
}

function toSearch(form: Form, query: FormField, encoding: string): ShopSearch | undefined {
  // Menus and tick boxes narrow a search, often to the department of the page that they stand on.
  const isKept = (field: FormField): boolean =>
    isSent(field) && ['hidden', 'radio'].includes(field.type) && field.name !== query.name;
  const fields = form.fields.flatMap((field) =>
    field === query ? { name: field.name, value: TERMS } : isKept(field) ? field : [],
  );
  const { url, body } = submit(form, fields, encoding, TERMS);
  return body === undefined ? searchAt(url, url, encoding) : { url, body, encoding };
}

function scoreForm(form: Form, pageUrl: string, encoding: string): { search: ShopSearch; signs: number }[] {
  const typed = form.fields.filter(({ type, name }) => TYPED.has(type) && name !== '');
  if (typed.length > MOST_TYPED || !isLookUp(form)) return [];
  const action = new URL(form.action);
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
    const search = signs > 0 && toSearch(form, field, encoding);
    return search ? [{ search, signs: signs + Number(form.method !== 'post') }] : [];
  });
}

/** The forms that search a shop's goods, the likeliest first. */
export function findSearchForms(forms: Form[], pageUrl: string, encoding: string): ShopSearch[] {
  return forms
    .slice(0, MOST_FORMS)
    .flatMap((form) => scoreForm(form, pageUrl, encoding))
    .sort((one, other) => other.signs - one.signs)
    .map(({ search }) => search);
}
