import { TidemarkError } from '../../error.ts';
import { fold } from '../../text/tidy.ts';
import type { Answer, PageRequest } from '../../fetch/gate.ts';
import { type Element, type Form, type FormField, parse } from '../../markup/index.ts';

export interface Field {
  name: string;
  value: string;
}

/** Turns the user's fields into the request that sending the form makes. */
export type Submit = (fields: Field[]) => PageRequest;

const MOST_FIELDS_NAMED = 20;
const NOT_SENT = new Set(['submit', 'button', 'reset', 'file', 'image']);

export function formRequest(action: string, method: 'get' | 'post', fields: Field[]): PageRequest {
  const form = new URLSearchParams(fields.map(({ name, value }): [string, string] => [name, value]));
  if (method === 'post') return { url: action, form };
  const url = new URL(action);
  for (const name of form.keys()) url.searchParams.delete(name);
  for (const [name, value] of form) url.searchParams.append(name, value);
  return { url: url.href };
}

function optionValue(option: Element): string {
  return option.attribute('value') ?? option.textContent.trim();
}

/** What a browser sends for a control that is left alone (HTML, "constructing the entry list"). */
function isSent({ type, checked, element }: FormField): boolean {
  return element.attribute('disabled') === undefined && checked !== false && !NOT_SENT.has(type);
}

function isSubmit({ type, element }: FormField): boolean {
  return (
    type === 'submit' || (element.tag === 'button' && (element.attribute('type') ?? 'submit') === 'submit')
  );
}

/** A choice can be given by the words that the form shows for it. */
function withChoice(form: Form, { name, value }: Field): Field {
  const options = form.fields
    .filter((field) => field.name === name)
    .flatMap(({ element }) => element.select('option'));
  if (options.some((option) => optionValue(option) === value)) return { name, value };
  const named = options.find((option) => fold(option.textContent) === fold(value));
  return { name, value: named ? optionValue(named) : value };
}

function filledIn(form: Form, fields: Field[]): Field[] {
  const pressed = form.fields.find(isSubmit);
  const untouched = form.fields
    .filter((field) => field === pressed || isSent(field))
    .filter(({ name }) => !fields.some((field) => field.name === name));
  return [...untouched, ...fields.map((field) => withChoice(form, field))];
}

function namesOf(form: Form): string[] {
  return form.fields.map(({ name }) => name);
}

/** Finds the page's form that has these fields. Its other fields keep the values that the page gave them. */
export function formIn({ body, url, contentType, network }: Answer<Uint8Array>, names: string[]): Submit {
  const { forms } = parse(body, { contentType, url });
  const form = forms.find((candidate) => new Set(names).isSubsetOf(new Set(namesOf(candidate))));
  if (!form) {
    const known = [...new Set(forms.flatMap(namesOf))].slice(0, MOST_FIELDS_NAMED).join(', ');
    const offer = known ? `; its fields are ${known}` : '';
    throw new TidemarkError('failed', `The page has no form with the fields ${names.join(', ')}${offer}.`);
  }
  if (!URL.canParse(form.action))
    throw new TidemarkError('failed', 'The page’s form has no address to be sent to.');
  const method = form.method === 'post' ? 'post' : 'get';
  return (fields) => ({ ...formRequest(form.action, method, filledIn(form, fields)), suppliedBy: network });
}
