import { isKey, KEY_MARK, keysOf, maskKeysIn } from '../fetch/address-keys.ts';
import { openRequestOf } from '../store/request-settings.ts';
import type { Source } from '../store/sources.ts';
import type { Store } from '../store/store.ts';
import { plainJson } from '../text/controls.ts';

/** Such a key is masked wherever it stands. */
const UNMISTAKABLE = /^.{12}|^(?=.*\d).{8}/;
/** Such a key is masked as a whole word. A shorter one may be a value of the page, so only its name tells it. */
const WORD = /^(?=.*\p{L}).{6}/u;
/** A member of a form, a cookie or JSON. */
const NAMED_VALUE = /(?<![\w-])([\w-]+)"?\s*[=:]\s*"?([^"&;,\s{}]+)/g;

/** The keys that a source is fetched with: in its address, its guide's form, its headers, its body and its login. */
export function ownKeysOf(store: Store, { id, url, options: { guide } }: Source): string[] {
  const { headers = {}, body, login } = openRequestOf(store, id) ?? {};
  const members = [body, ...Object.values(headers)].join(';').matchAll(NAMED_VALUE);
  const named = [
    ...(guide?.form?.fields ?? []),
    ...(guide?.lists ?? []).flatMap(({ name, values }) => values.map((value) => ({ name, value }))),
    ...Object.entries(headers).map(([name, value]) => ({ name, value: value.replace(/^\w+ /, '') })),
    ...members.map(([, name = '', value = '']) => ({ name, value })),
    { name: 'password', value: login?.password ?? '' },
  ];
  return [...keysOf(url), ...named.filter(({ name, value }) => isKey(name, value)).map(({ value }) => value)];
}

/** Gives a function that takes keys out of a text from a source. Its page may repeat its own in any form. */
export function keyMaskOf(store: Store, sourceId: number | null): (text: string) => string {
  const source = sourceId === null ? undefined : store.sources.find(sourceId);
  const patterns = (source ? ownKeysOf(store, source) : []).flatMap((key) => {
    if (UNMISTAKABLE.test(key)) return RegExp.escape(key);
    const isMasked = WORD.test(key) && !new URL(source!.url).host.includes(key);
    return isMasked ? `(?<![a-zA-Z\\d])${RegExp.escape(key)}(?![a-zA-Z\\d])` : [];
  });
  if (patterns.length === 0) return maskKeysIn;
  const ownKeys = new RegExp(patterns.join('|'), 'g');
  return (text) => maskKeysIn(text).replace(ownKeys, KEY_MARK);
}

/** JSON of data about a source, with no key in any of its texts. A table's headers are names in it. */
export function sharedJson(store: Store, sourceId: number, data: object): string {
  const mask = keyMaskOf(store, sourceId);
  return plainJson(data, undefined, (name, value) => {
    if (typeof value === 'string') return mask(value);
    if (name !== 'cells' || !value) return value;
    return Object.fromEntries(Object.entries(value).map(([header, cell]) => [mask(header), cell]));
  });
}
