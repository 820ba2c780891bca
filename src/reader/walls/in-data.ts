import { isObject, type Json, type JsonNode, walk } from '../page/data/index.ts';
import { quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import { type Wall, wallOf, WORDINGS } from './types.ts';
import { announces, plain } from './wording.ts';

const ERROR_KEY = /^(?:errors?|err|fault|exception|error(?:message|msg|code|description))$/;
const SUCCESS_KEY = /^(?:success|ok|succeeded|issuccess)$/;
const STATUS_KEY = /^(?:status|statuscode|code|httpstatus|result|responsecode)$/;
const MESSAGE_KEY =
  /^(?:(?:error|status)?(?:message|msg)|detail|title|reason|(?:error)?description|error|faultstring)$/;
/** What else an error reply holds. Any other member may be data. */
const ENVELOPE_KEY =
  /id$|time|date|path|url|uri|type|name|trace|stack|version|instance|method|retry|meta|details|captcha|script$|src$/;
const FAILED_STATUS = /^(?:error|fail(?:ed|ure)?|ko|nok|denied|forbidden|unauthori[sz]ed|[45]\d\d)$/i;
const NO_ERROR = /^(?:|0+|200|false|null|none|ok|success|no errors?)$/i;

interface Leaf {
  /** From the outermost, as `nameKey` gives them. */
  keys: string[];
  text: string;
}

function keysOf(leaf: JsonNode): string[] {
  const keys: string[] = [];
  for (let node: JsonNode | undefined = leaf; node; node = node.parent) {
    if (typeof node.key === 'string' && node.key !== '#text')
      keys.unshift(nameKey(node.key).replace(/^@|^\w+:/, ''));
  }
  return keys;
}

function leavesOf(root: Json): Leaf[] {
  const leaves: Leaf[] = [];
  walk(root, (node) => {
    if (typeof node.value !== 'object') leaves.push({ keys: keysOf(node), text: String(node.value) });
  });
  return leaves;
}

function reportsFailure({ keys, text }: Leaf): boolean {
  const key = keys.at(-1) ?? '';
  if (keys.some((outer) => ERROR_KEY.test(outer))) return !NO_ERROR.test(text);
  if (SUCCESS_KEY.test(key)) return text === 'false' || text === '0';
  if (STATUS_KEY.test(key) && FAILED_STATUS.test(text)) return true;
  const isRefusal = (): boolean =>
    WORDINGS.some(([type, wording]) => type !== 'consent' && announces(plain(text), wording));
  return (
    (MESSAGE_KEY.test(key) && isRefusal()) ||
    (key.includes('captcha') && text !== 'false') ||
    /^(?:https?:|\/)\S*captcha/.test(text)
  );
}

function isEnvelope({ keys }: Leaf): boolean {
  const key = keys.at(-1) ?? '';
  return (
    [SUCCESS_KEY, STATUS_KEY, MESSAGE_KEY, ENVELOPE_KEY].some((known) => known.test(key)) ||
    keys.some((outer) => ERROR_KEY.test(outer))
  );
}

/** An API's error reply, in JSON or XML. It is certain when the reply holds nothing else. */
export function wallInData(root: Json): Wall | undefined {
  const reply = Array.isArray(root) && root.length === 1 ? root[0] : root;
  if (!isObject(reply)) return undefined;
  const leaves = leavesOf(reply);
  if (!leaves.some((leaf) => leaf.keys.length <= 3 && reportsFailure(leaf))) return undefined;

  const isCertain =
    leaves.every(isEnvelope) &&
    !leaves.some(({ keys }) => keys.length > 1 && /^(?:data|items|results)$/.test(keys[0] ?? ''));
  const message = leaves.find(
    ({ keys, text }) => MESSAGE_KEY.test(keys.at(-1) ?? '') && text !== 'true',
  )?.text;
  const said = message ? `: ${quoted(message)}` : '';
  return { ...wallOf('fault', isCertain), reason: `The site answered with an error${said}.` };
}
