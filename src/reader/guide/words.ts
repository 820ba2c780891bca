import { spellOut } from '../page/naming.ts';
import { findClocks } from '../../values/clock.ts';
import { parseDuration } from '../../values/duration.ts';
import { GUIDE_FIELDS } from '../lexicon/guide-fields.ts';
import { GUIDE_WORDS } from '../lexicon/guide-words.ts';
import type { ConceptOf } from '../lexicon/lexicon.ts';
import type { Content } from '../page/content.ts';
import type { PageNode } from '../page/tree.ts';
import { sum } from '../statistics.ts';

export type GuideField = ConceptOf<typeof GUIDE_FIELDS>;
type WordConcept = ConceptOf<typeof GUIDE_WORDS>;

/** What a text looks like by itself. A title can look like any of these; a column of titles is mostly `words`. */
export type TextType =
  | 'sign'
  | 'number'
  | 'time'
  | 'length'
  | 'badge'
  | 'episode'
  | 'genre'
  | 'code'
  | 'words';

const LONGEST_LABEL = 32;
const LONGEST_SEARCHED = 200;
const SEPARATORS = ' -–—|·•,:;/~<>◄►◀▶←→';
/** An address, a file or an id. */
const CODE = /^(?:https?:|\/\S|[\w.:-]*_[\w.:-]*$|\w+[-:]\d{4,}$|(?=\D*\d)(?=[^a-z]*[a-z])[\w.:/-]{10,}$)/i;

/** Whether a text has a phrase of some concept. */
export function says(text: string, ...concepts: WordConcept[]): boolean {
  const found = GUIDE_WORDS.conceptsIn(text.slice(0, LONGEST_SEARCHED));
  return concepts.some((concept) => found.has(concept));
}

/** Whether a text is one phrase of some concept, and nothing else. */
export function saysOnly(text: string, ...concepts: WordConcept[]): boolean {
  return (
    text.length <= LONGEST_LABEL && GUIDE_WORDS.conceptsOfWhole(text).some((each) => concepts.includes(each))
  );
}

export function callsItselfGuide({ format, document, page }: Content): boolean {
  return says(spellOut(page.url), 'guide') || (format === 'html' && says(document.title, 'guide'));
}

/** What a node's classes or key say that it holds; or what some other name says. */
export function fieldsNamed(node: PageNode, name: string = node.naming): ReadonlySet<GuideField> {
  return node.tree.conceptsIn(GUIDE_FIELDS, node.tree.cached(spellOut, name), 'markup');
}

export function fieldsOfKey(key: string): ReadonlySet<GuideField> {
  return GUIDE_FIELDS.conceptsIn(spellOut(key), 'markup');
}

export function hasAny(found: ReadonlySet<GuideField>, ...concepts: GuideField[]): boolean {
  return concepts.some((concept) => found.has(concept));
}

export function trimSeparators(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && SEPARATORS.includes(text[from]!)) from++;
  while (to > from && SEPARATORS.includes(text[to - 1]!)) to--;
  return text.slice(from, to);
}

/** The minutes in "45 min", "(45')" or "Duration: 1h 30". */
export function parseLength(text: string): number | undefined {
  if (text.length > LONGEST_LABEL) return undefined;
  return parseDuration(trimSeparators(text).replace(/^\p{L}+ ?: ?|[()[\]]/gu, ''));
}

function classifyText(whole: string): TextType {
  const text = whole.slice(0, 2 * LONGEST_LABEL);
  if (!/[\p{L}\p{N}]/u.test(text)) return 'sign';
  const isShort = text.length <= LONGEST_LABEL;
  const hasDigit = /\p{Nd}/u.test(text);
  if (text === 'true' || text === 'false') return 'code';
  if (!text.includes(' ') && /\p{L}/u.test(text) && CODE.test(text)) return 'code';
  if (!isShort && !hasDigit) return 'words';
  const [first] = GUIDE_WORDS.find(text);
  const opensWith = (...concepts: WordConcept[]): boolean =>
    first?.from === 0 && concepts.some((concept) => first.concepts.includes(concept));
  if (opensWith('season', 'episode')) return 'episode';
  if (!isShort) return 'words';
  if (/^[([]?[a-z][)\]]?$/i.test(text) || (opensWith('badge', 'onAir', 'isNew') && first!.rest === 0))
    return 'badge';
  if (hasDigit && parseLength(text) !== undefined) return 'length';
  const clockLength = hasDigit ? sum(findClocks(text), ({ start, end }) => end - start) : 0;
  if (clockLength > 0 && text.length - clockLength <= 4) return 'time';
  if (!/\p{L}/u.test(text)) return 'number';
  return opensWith('genre') && (first!.rest === 0 || /^\S+ ?[/,|·(]/.test(text)) ? 'genre' : 'words';
}

export function textTypeOf({ node, text }: { node: PageNode; text: string }): TextType {
  return node.tree.cached(classifyText, text);
}

export function isWordy(shown: { node: PageNode; text: string }): boolean {
  const type = textTypeOf(shown);
  return type === 'words' || type === 'genre';
}
