import { namesDay } from '../../../values/calendar-words.ts';
import { fold } from '../../../text/tidy.ts';

/** An address's path segments by their place, and its parameters by `?name`, each as its words without any date. */
export type AddressParts = Map<string, string>;

const DATE =
  /(?<!\d)(?:20\d\d([-/._]?)\d\d?\1\d\d?|\d\d?([-/._]?)\d\d?\2(?:20\d\d)|1\d{9}(?:000)?)(?!\d)(?:[T +]\d\d:[\d:]+Z?)?/g;
const FILLER = /\.(?:s?html?|php\d?|aspx?|jsp|cfm)$|^(?:index|default)(?:\.\w+)?$/;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function hasDate(address: string): boolean {
  return decoded(address).search(DATE) >= 0;
}

function toWords(part: string): string {
  const found =
    fold(part)
      .replace(FILLER, '')
      .match(/[\p{L}\p{M}\d+]+/gu) ?? [];
  return found.filter((word) => word.length < 3 || !namesDay(word)).join(' ');
}

export function parseAddressParts(address: string | URL): AddressParts {
  const { pathname, search, hash } = new URL(address);
  const undated = (text: string): string => decoded(text).replace(DATE, '');
  const segments = undated(pathname + hash)
    .split('/')
    .map(toWords)
    .filter(Boolean);
  const parameters = search
    .slice(1)
    .split('&')
    .map((parameter) => parameter.split('='))
    .map(([name, value = '']): [string, string] => [`?${name}`, toWords(undated(value))]);
  return new Map([
    ...segments.map((segment, at): [string, string] => [String(at), segment]),
    ...parameters.filter(([, value]) => value !== ''),
  ]);
}

/** The places at which another address no longer says all that this one does. */
export function findLostParts(own: AddressParts, other: AddressParts): string[] {
  const isKept = (place: string, text: string): boolean =>
    new Set(text.split(' ')).isSubsetOf(new Set(other.get(place)?.split(' ')));
  return [...own].filter(([place, text]) => !isKept(place, text)).map(([place]) => place);
}
