import { decodeHTMLStrict } from 'entities/decode';
import { parse } from '../../../markup/index.ts';
import { tidy } from '../../../text/tidy.ts';
import type { Scalar } from './field.ts';

const INSPECTED_LENGTH = 200;
const ADDRESS = /^(?:[a-z]+:\/\/|\/\/?[\w%]|urn:|www\.)\S*$/i;
const FILE = /\.(?:jpe?g|png|gif|webp|svg|avif|m3u8|mpd|mp4|json|xml)\b/i;
/** One token that joins letters to digits or underscores, or a slug; but not a name such as "CSI:NY" or "24h". */
const IDENTIFIER = /^(?=[!-~]+$)(?:.*_.*|(?=(?:\D*\d){4}).{7,}|[a-z\d]+(?:-[a-z\d]+){2,}|#[\da-fA-F]{3,8})$/;
const TIME =
  /^\d{1,4}[-:/.]\d\d?(?:[-:/.T ,+]|\d|[AP]M|[ap]m|Z)*$|^PT\d|^\/Date\(|^(?:true|false|null|none|undefined)$/i;
const MARKUP = /<\/?(?:p|br|b|i|u|em|strong|span|div|a|font|img|ul|li|h\d|small|sup)\b[^<>]*>/i;

/** Whether a value is words for people, and not an address, an id, a number or a time. */
export function isProse(value: Scalar): boolean {
  if (typeof value === 'number') return false;
  const text = value.slice(0, INSPECTED_LENGTH).trim();
  return /\p{L}/u.test(text) && ![ADDRESS, FILE, IDENTIFIER, TIME].some((shape) => shape.test(text));
}

export function isPageAddress(value: Scalar): boolean {
  return (
    typeof value === 'string' && /^(?:https?:\/)?\//.test(value) && !FILE.test(value) && !/[{}\s]/.test(value)
  );
}

/** A value as a reader would see it: feeds often keep tags, entities and escapes in their strings. */
export function plainText(value: Scalar | undefined): string {
  let text = String(value ?? '');
  if (text.includes('\\u')) {
    text = text.replaceAll(/\\u([\da-f]{4})/gi, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    );
  }
  text = text.replaceAll(/\p{Cc}/gu, ' ');
  if (text.includes('<') && MARKUP.test(text)) return tidy(parse(text).toText());
  return tidy(text.includes('&') ? decodeHTMLStrict(text) : text);
}
