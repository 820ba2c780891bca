import { quoted } from '../../text/phrases.ts';
import { fold, words } from '../../text/tidy.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import { SEARCH_WORDS } from '../lexicon/searches.ts';
import type { Empty } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { isShown, joinPieces, splitLines } from '../page/text.ts';
import { closest, type PageNode } from '../page/tree.ts';
import { isInRegion, isSearchPage, searchTermsOf } from './search.ts';
import { findSubject } from './subject.ts';
import type { List } from './offers.ts';

const LONGEST_NOTICE = 200;
const NO_RESULTS_AS_NUMBER =
  /(?<![\d.,])0 (?:results?|matches|listings?|offers?|ads|adverts|treffer|ergebnisse|anzeigen|résultats?|annonces?|resultados|(?:items?|products?) (?:found|for|match))/i;
const EMPTY_QUOTATION = /["“„«‘']\s*["”“»’']\s*$/;
const RESULTS_KEY = /^(?:results?|items|hits|products|ads|adverts|listings|offers|docs|data)$/i;
const FAULT_KEY = /error|fault|fail/i;

function isOwnText(node: PageNode): boolean {
  return (
    isShown(node) &&
    !node.region &&
    !node.link &&
    !node.control &&
    !closest(node, ({ tag }) => tag === 'header')
  );
}

/** A feed with no items, or data whose results are an empty list, and nothing tells of an error. */
function isEmptyAnswer({ tree, format, document }: Content): boolean {
  if (format === 'xml') {
    const isFeed = document.countTag('channel') + document.countTag('feed') > 0;
    return isFeed && document.countTag('item') + document.countTag('entry') === 0;
  }
  const near = [tree.root, ...tree.root.children.flatMap((child) => [child, ...child.children])];
  const lists = near.filter(
    ({ value, tag, parent }) => Array.isArray(value) && (!parent || RESULTS_KEY.test(tag)),
  );
  const hasFault = near.some(
    ({ tag, pieces }) => FAULT_KEY.test(tag) && pieces.some(({ text }) => /\p{L} \p{L}/u.test(text)),
  );
  return (
    format === 'json' && !hasFault && lists.length > 0 && lists.every(({ children }) => children.length === 0)
  );
}

/** Whether a notice of no results is in doubt: the heading counts some or quotes a search for nothing, or the page tells of a fault. */
export function contradictsNotice(content: Content): boolean {
  const subject = findSubject(content);
  const count = /(?<![\d.,-])[1-9][\d.,]* \p{L}+/u.exec(subject.split(/["“„«]/)[0]!)?.[0];
  const hasFailed =
    content.format === 'html' &&
    content.tree.pieces.some(
      ({ node, text }) => text.length <= LONGEST_NOTICE && SEARCH_WORDS.has(text, 'fault') && isOwnText(node),
    );
  return hasFailed || EMPTY_QUOTATION.test(subject) || LIST_WORDS.has(count ?? '', 'counted');
}

/**
 * Whether the page says that it has no results. The items that it shows then are suggestions; but where
 * it shows some that may be results, only a heading or a notice that quotes the search counts, and only above them.
 */
export function findNoResultsNotice(content: Content, list: List | undefined): Empty | undefined {
  const first = list?.entries[0]?.item.node;
  if (content.format !== 'html') {
    const isEmpty = !list && isSearchPage(content) && isEmptyAnswer(content);
    return isEmpty ? { status: 'empty', reason: 'The search has no results.' } : undefined;
  }
  const isMain = first !== undefined && !isInRegion(first);
  const searched = [...(URL.parse(content.page.url)?.searchParams.values() ?? [])]
    .map(fold)
    .filter(({ length }) => length > 2);
  const asked = words(searchTermsOf(content.page.url).join(' '));
  const areStrangers =
    isMain &&
    asked.length > 0 &&
    !list!.entries.some(({ title }) => asked.some((word) => fold(title).includes(word)));
  const end = isMain && !first.tree.isData ? first.index : content.tree.root.end;
  for (const line of splitLines(content.tree.piecesBetween(0, end))) {
    const { node } = line[0]!;
    if (node.link || node.control) continue;
    const text = joinPieces(line);
    if (text.length > LONGEST_NOTICE) continue;
    const isProminent =
      /^h[12]$/.test(node.heading?.tag ?? '') || searched.some((value) => text.toLowerCase().includes(value));
    if (isMain && !isProminent && !areStrangers) continue;
    if ((LIST_WORDS.has(text, 'noResults') || NO_RESULTS_AS_NUMBER.test(text)) && isOwnText(node)) {
      return { status: 'empty', reason: `The page says ${quoted(text.replace(/[.!]$/, ''))}.` };
    }
  }
  return undefined;
}
