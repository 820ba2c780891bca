// Text from a page must not be able to steer the terminal that shows it.
import { stripVTControlCharacters } from 'node:util';

const CONTROLS = /[^\P{Cc}\n\t]/gu;
/** The control characters that `JSON.stringify` leaves as they are. */
const RAW_IN_JSON = /[\u007f-\u009f]/g;

/** Without escape sequences, and with no control characters but line feeds and tabs. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(CONTROLS, ' ');
}

/** JSON of the same value, with every control character escaped. */
export function plainJson(
  value: unknown,
  indent?: number,
  replacer?: (name: string, value: unknown) => unknown,
): string {
  return JSON.stringify(value, replacer, indent).replace(
    RAW_IN_JSON,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}
