// Keys in addresses, which must stay out of all that is meant for others. A key is known by the name before
// it or by its random look. Addresses are taken as text, since parsing would escape a guide's {date}.
import { unescape } from 'node:querystring';
import { isWebAddress } from './address.ts';

/** Stands where a key was. */
export const KEY_MARK = 'YOUR_KEY';

const KEY_NAME =
  /(?:key|token|secret|pass(?:word|wd|code|phrase)?|pwd|auth|authorization|signature|credential|session|sess(?:ion)?id|appid|clientid|(?:access|auth)code|user(?:name|id)?|login|mail|passwort|kennwort|wachtwoord|motdepasse|contrasena|senha|haslo)s?$|^(?:clave|chave|cle|schluessel|usuario|benutzer|tk|tok|pw|pin|sig|sid|uid|jwt|hmac|otp|bearer|access|api|licen[cs]e|account)$/;
/** What follows one of these names the thing on the page, however random it looks. */
const ITEM_NAME =
  /^(?:p|dp|itm|id|pid|sku|mpn|model|q|query|search|keywords?|(?:sort|order|group|filter)key|(?:product|item|variant|listing|offer|article|category|channel|programme|program|show|episode)s?(?:id|key)?)$/;
/** A short code after one of these chooses what the page shows, however random it looks. */
const CHOICE_NAME = /(?:id|postcode|postalcode|zip|colou?r|size|style|option)$|^v$/;
const SHORT_CODE = /^(?=.*\d)(?=.*[a-z])[a-zA-Z\d]{6,}$/;
/** A model or a measure, such as "rtx4070ti" or "2x16gb", has fewer. */
const FEWEST_CHANGES = 4;
/** Television providers take a device's address, or `u` and `p`, as a login. */
const DEVICE_ADDRESS = /^[\da-f]{2}(?::[\da-f]{2}){5}$/i;
const SHORT_LOGIN = /(?<=[?&]u=)([^&#]+)&p=(?!\d{1,3}(?:[&#]|$))([^&#]+)/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const HEXADECIMAL = /^(?=.*\d)(?=.*[a-f])[\da-f]+$/i;
/** A run among other words must be longer than a part number. */
const LONG_RUN = /^[a-z\d]{16,}$|[a-z\d]{22,}/gi;
const BASE_64 = /^[\w+/=-]{20,}$/;
const CHANGE_OF_KIND = /\d(?=[a-zA-Z])|[a-zA-Z](?=\d)|[a-z](?=[A-Z])/g;

const ADDRESS = /^(https?:\/\/)(?:[^/?#]*@)?([^/?#]*)([^?#]*)(.*)$/is;
/** A whole address, or the query of a relative one. */
const ADDRESS_IN_TEXT = /(?:https?:\/\/|\?[\w-]{1,50}=)[^\s"<>“”]*[^\s"<>“”.,;:)]/gi;
const PARAMETER = /([?&;#])([^?&;#=]*=)?([^&;#]*)/g;
const MARKED_PARAMETER = new RegExp(`(?<=[?&;#])(?:[^?&;#=]*=)?${KEY_MARK}(?:&|(?=[;?#]|$))`, 'g');

/** Gives what to put in the place of a key. */
type Mask = (key: string) => string;
const mark: Mask = () => KEY_MARK;

function wordOf(name: string): string {
  return unescape(name)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

/** How often digits, small letters and capitals take turns: seldom in a name such as "playstation5slim". */
function mixOf(text: string): number {
  return (text.match(CHANGE_OF_KIND)?.length ?? 0) / text.length;
}

function looksRandom(text: string): boolean {
  if (UUID.test(text) || (BASE_64.test(text) && mixOf(text) >= 1 / 3)) return true;
  return (text.match(LONG_RUN) ?? []).some((run) => HEXADECIMAL.test(run) || mixOf(run) >= 1 / 4);
}

function isShortKey(name: string, text: string): boolean {
  if (DEVICE_ADDRESS.test(text)) return true;
  return (
    !CHOICE_NAME.test(name) &&
    SHORT_CODE.test(text) &&
    (text.match(CHANGE_OF_KIND)?.length ?? 0) >= FEWEST_CHANGES
  );
}

/** Whether a parameter or a form's field holds a key. One that a guide fills in, such as {date}, does not. */
export function isKey(name: string, value: string): boolean {
  const word = wordOf(name);
  if (value === '' || /^\{[^{}]*\}$/.test(value) || ITEM_NAME.test(word)) return false;
  const text = unescape(value);
  // The value may itself be an address, as that of a redirect is.
  const inner = text.split(/[?&]/).slice(1);
  return (
    KEY_NAME.test(word) ||
    looksRandom(text) ||
    isShortKey(word, text) ||
    inner.some((pair) => KEY_NAME.test(wordOf(pair.split('=')[0]!)))
  );
}

function maskParameters(text: string, mask: Mask): string {
  return text
    .replace(SHORT_LOGIN, (_, user: string, password: string) => `${mask(user)}&p=${mask(password)}`)
    .replace(PARAMETER, (whole, separator: string, name: string = '', value: string) =>
      isKey(name, value) ? separator + name + mask(value) : whole,
    );
}

function maskPath(path: string, mask: Mask): string {
  const maskStep = (step: string, index: number, steps: string[]): string => {
    const [, stem = '', rest = ''] = /^([^;]*?)((?:\.[a-z]{2,5}){0,2}(?:;.*)?)$/s.exec(step)!;
    const before = wordOf(steps[index - 1] ?? '');
    const isNamedKey = stem !== '' && /^(?:api|access)?(?:key|token|secret)$/.test(before);
    const holdsKey = isNamedKey || (!ITEM_NAME.test(before) && looksRandom(stem));
    return (holdsKey ? mask(stem) : stem) + maskParameters(rest, mask);
  };
  return path.split('/').map(maskStep).join('/');
}

/** The address without its login, and with the mark in the place of each key. */
export function maskKeys(address: string, mask: Mask = mark): string {
  const [, scheme, host, path, rest] = ADDRESS.exec(address) ?? [];
  if (scheme === undefined) return maskParameters(address, mask);
  return scheme + host + maskPath(path!, mask) + maskParameters(rest!, mask);
}

/** The same for each address in a text. */
export function maskKeysIn(text: string): string {
  return text.replace(ADDRESS_IN_TEXT, (address) => maskKeys(address));
}

export function keysOf(address: string): string[] {
  const keys: string[] = [];
  maskKeys(address, (key) => String(keys.push(key)));
  return keys;
}

/** Leaves out the parameters that hold the mark. A mark in the path stays. */
export function withoutMarks(address: string): string {
  if (!address.includes(KEY_MARK)) return address;
  return address.replace(MARKED_PARAMETER, '').replace(/[?&;#]{1,3}$|[?&;](?=[?#])/g, '');
}

/** An address that anyone may follow: the page without its keys, or its site where a key is in the path. */
export function publicLink(address: string): string | undefined {
  const url = URL.parse(address);
  if (!url || !isWebAddress(url)) return undefined;
  const link = withoutMarks(maskKeys(url.href));
  return link.includes(KEY_MARK) ? `${url.origin}/` : link;
}
