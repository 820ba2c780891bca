import { quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import { REPLY_WORDS } from '../lexicon/walls-clues.ts';
import type { DataNode, DataTree } from '../page/data-tree.ts';
import { isObject } from '../page/data/json.ts';
import { TEXT_KEY } from '../page/data/xml.ts';
import type { Piece } from '../page/tree.ts';
import { readHeadline, type Wall } from './wall.ts';

/** A plain value, with what its own key means and what all its keys do, from the outermost. */
interface Member {
  text: string;
  own: ReadonlySet<string>;
  keys: ReadonlySet<string>[];
}

const DEEPEST_REPORT = 3;
const LONGEST_MESSAGE = 400;

function readMember({ node, text }: Piece): Member {
  const names = (node as DataNode).path.filter(
    (key) => typeof key === 'string' && key !== TEXT_KEY,
  ) as string[];
  const keys = names.map((name) => node.tree.conceptsIn(REPLY_WORDS, nameKey(name.split(':').at(-1)!)));
  return { text: text.slice(0, LONGEST_MESSAGE), own: keys.at(-1) ?? new Set(), keys };
}

function reportsFailure({ text, own, keys }: Member): boolean {
  if (keys.some((key) => key.has('error')))
    return !/^(?:0+|200)$/.test(text) && !REPLY_WORDS.conceptsOfWhole(text).includes('noError');
  if (own.has('success')) return text === 'false' || text === '0';
  if (own.has('status'))
    return /^[45]\d\d$/.test(text) || REPLY_WORDS.conceptsOfWhole(text).includes('failed');
  if (own.has('message')) return [...readHeadline(text)].some((type) => type !== 'consent');
  return (own.has('captcha') && text !== 'false') || /^(?:https?:|\/)\S*captcha/.test(text);
}

/** Whether a member belongs to an error reply, and so is no data. */
function isEnvelope({ own, keys }: Member): boolean {
  return !keys[0]?.has('payload') && (own.size > 0 || keys.some((key) => key.has('error')));
}

/** An API's error reply, in JSON or XML. It is certain when the reply holds nothing else. */
export function findWallInData({ root: { value }, pieces }: DataTree): Wall | undefined {
  const members = isObject(Array.isArray(value) && value.length === 1 ? value[0] : value)
    ? pieces.map(readMember)
    : [];
  if (!members.some((member) => member.keys.length <= DEEPEST_REPORT && reportsFailure(member)))
    return undefined;
  const message = members.find(({ own, text }) => own.has('message') && text !== 'true');
  const said = message ? `: ${quoted(message.text)}` : '';
  return { reason: `The site answered with an error${said}.`, isCertain: members.every(isEnvelope) };
}
