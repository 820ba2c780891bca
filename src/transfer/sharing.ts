import { isKey, KEY_MARK, keysOf, maskKeysIn } from '../fetch/address-keys.ts';
import type { Source } from '../store/sources.ts';
import { plainJson } from '../text/controls.ts';

/** A shorter key might also be a word or a number of the page, so it is only masked under its name. */
const UNMISTAKABLE = /^.{12}|^(?=.*\d).{8}/;

/** Gives a function that takes keys out of a text from a source. Its page may repeat its own in any form. */
export function keyMaskOf({ url, options }: Source): (text: string) => string {
  const fields = options.guide?.form?.fields ?? [];
  const keys = [
    ...keysOf(url),
    ...fields.filter(({ name, value }) => isKey(name, value)).map(({ value }) => value),
  ].filter((key) => UNMISTAKABLE.test(key));
  if (keys.length === 0) return maskKeysIn;
  const ownKeys = new RegExp(keys.map((key) => RegExp.escape(key)).join('|'), 'g');
  return (text) => maskKeysIn(text).replace(ownKeys, KEY_MARK);
}

/** JSON of data about a source, with no key in any of its texts. */
export function sharedJson(source: Source, data: object): string {
  const mask = keyMaskOf(source);
  return plainJson(data, undefined, (_, value) => (typeof value === 'string' ? mask(value) : value));
}
