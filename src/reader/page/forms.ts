// What a browser sends for a form (HTML, "form submission").
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { TidemarkError } from '../../error.ts';
import { encodingOf } from '../../markup/decode.ts';
import { type Element, type Form, type FormField, parse } from '../../markup/index.ts';
import { fold, tidy } from '../../text/tidy.ts';
import { openContent } from './open.ts';
import type { Page } from './page.ts';

export interface SentField {
  name: string;
  value: string;
}

/** Where a link or a form leads. With a body, it is a POST. */
export interface PageLink {
  url: string;
  body?: string;
}

/** The URL standard's application/x-www-form-urlencoded percent-encode set, without the space. */
const RESERVED = '!"#$%&\'()+,/:;<=>?@[\\]^`{|}~';
const PERSONAL = 'textarea, input:is([type=password i], [type=email i], [type=tel i], [type=file i])';
const NOT_SENT = new Set(['submit', 'button', 'reset', 'file', 'image']);
const MOST_FIELDS = 60;
const MOST_FIELDS_NAMED = 20;

export function encodeField(text: string, encoding: string): string {
  // Forms are never sent in UTF-16, or in an encoding that cannot be written (Encoding, "get an output encoding").
  const output = /^(?:utf-16|replacement)/i.test(encoding) ? 'UTF-8' : encoding;
  return percentEncodeAfterEncoding(output, text.toWellFormed(), RESERVED).replaceAll(' ', '%20');
}

export function optionValue(option: Element): string {
  return option.attribute('value') ?? tidy(option.textContent);
}

/** Whether a browser sends a control that is left alone. */
export function isSent({ type, checked, element }: FormField): boolean {
  return element.attribute('disabled') === undefined && checked !== false && !NOT_SENT.has(type);
}

export function isSubmit({ type, element }: FormField): boolean {
  return (
    type === 'submit' || (element.tag === 'button' && (element.attribute('type') ?? 'submit') === 'submit')
  );
}

/** Whether a form can be sent to the web, and asks for nothing that a mere look-up has no need of. */
export function isLookUp({ action, fields, element }: Form): boolean {
  return (
    /^https?:$/.test(URL.parse(action)?.protocol ?? '') &&
    fields.length <= MOST_FIELDS &&
    !element.selectFirst(PERSONAL)
  );
}

/** The request that sends these fields. A value that equals `placeholder` is left to be filled in later. */
export function submit(form: Form, fields: SentField[], encoding: string, placeholder?: string): PageLink {
  const encode = (text: string): string => (text === placeholder ? text : encodeField(text, encoding));
  const query = fields.map(({ name, value }) => `${encode(name)}=${encode(value)}`).join('&');
  const { origin, pathname, search, searchParams } = new URL(form.action);
  const address = origin + pathname.replace(/;jsessionid=.*/i, '');
  if (form.method === 'post') return { url: address + search, body: query };
  // A browser drops the action's own query, and a site that has one there expects a script to keep it.
  const isReplaced = form.fields.some(({ name }) => searchParams.has(name));
  return { url: `${address}${search && !isReplaced ? `${search}&` : '?'}${query}` };
}

/** The given fields, with the others as the page left them. */
export function fillFields({ fields }: Form, given: SentField[]): SentField[] {
  const isGiven = ({ name }: SentField): boolean => given.some((field) => field.name === name);
  const buttons = fields.filter(isSubmit);
  const pressed = buttons.some(isGiven) ? undefined : buttons[0];
  return [...fields.filter((field) => (field === pressed || isSent(field)) && !isGiven(field)), ...given];
}

/** A choice can be given by the words that the form shows for it. */
function withChoice(form: Form, { name, value }: SentField): SentField {
  const options = form.fields
    .filter((field) => field.name === name)
    .flatMap(({ element }) => element.select('option'));
  if (options.some((option) => optionValue(option) === value)) return { name, value };
  const named = options.find((option) => fold(option.textContent) === fold(value));
  return { name, value: named ? optionValue(named) : value };
}

function findForm(forms: Form[], given: SentField[]): Form {
  const listFieldNames = ({ fields }: Form): string[] => fields.map(({ name }) => name);
  const names = given.map(({ name }) => name);
  const form = forms.find((candidate) => new Set(names).isSubsetOf(new Set(listFieldNames(candidate))));
  if (!form) {
    const known = [...new Set(forms.flatMap(listFieldNames))].slice(0, MOST_FIELDS_NAMED).join(', ');
    const offer = known ? `; its fields are ${known}` : '';
    throw new TidemarkError('failed', `The page has no form with the fields ${names.join(', ')}${offer}.`);
  }
  if (!/^https?:$/.test(URL.parse(form.action)?.protocol ?? ''))
    throw new TidemarkError('failed', 'The page’s form has no address to be sent to.');
  return form;
}

/** For each set of fields, the request that the page's form with those fields makes. */
export function submitForms(page: Page, sets: SentField[][]): PageLink[] {
  const { forms } = parse(openContent(page).text, { url: page.url });
  const encoding = encodingOf(page.body, page);
  return sets.map((given) => {
    const form = findForm(forms, given);
    const chosen = given.map((field) => withChoice(form, field));
    return submit(form, fillFields(form, chosen), encoding);
  });
}
