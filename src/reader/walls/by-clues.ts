import { fold } from '../../text/tidy.ts';
import { parseStock } from '../../values/stock.ts';
import type { ConceptOf } from '../lexicon/lexicon.ts';
import { NOTICE_MANNERS, WALL_OPENINGS, WALL_SIGNS, WALL_TOPICS } from '../lexicon/walls-clues.ts';
import { bestOf } from '../statistics.ts';
import { isInSideBox, type ShortPage } from './short-page.ts';
import { type Wall, wallOf, type WallType } from './wall.ts';

type WallTopic = ConceptOf<typeof WALL_TOPICS>;

/** What a short page says from its heading on, up to its first figure: a wall's message comes before any amount. */
interface NoticeText {
  headline: string;
  text: string;
  hasFigure: boolean;
  /** Its heading speaks to the visitor, or it is marked as standing in for the page. */
  signals: number;
  manners: number;
}

const TOPICS: [WallType, WallTopic[]][] = [
  ['challenge', ['checking', 'task', 'machines', 'guarding', 'refusing', 'pace', 'queueing']],
  ['region', ['place', 'law']],
  ['login', ['signing', 'accounts', 'reserved']],
  ['maintenance', ['working', 'closed']],
  ['fault', ['failing', 'machinery']],
];
const LONGEST_NOTICE = 1200;
const LONGEST_STOCK_LINE = 40;
const CLUES_FOR_CERTAINTY = 3;
/** A page with more links has its site around it. */
const MOST_LINKS = 5;
const MOST_LINES_OF_A_MESSAGE = 8;
const SENTENCE = /^.{8,}[.!?。]$/;

function readNotice(page: ShortPage): NoticeText | undefined {
  const { passages, title, headings, subject, figures } = page;
  if (page.length > LONGEST_NOTICE || page.showsGoods) return undefined;
  const { text: heading = '', node: top } = subject ?? headings[0] ?? passages[0] ?? {};
  const body = passages.filter(({ node }) => node.index >= top!.index && !isInSideBox(node, page));
  if (body.some(({ text }) => text.length <= LONGEST_STOCK_LINE && parseStock(text))) return undefined;

  const end = body.findIndex((passage) => figures.includes(passage)) + 1;
  const text = [title, ...body.slice(0, end || undefined).map((passage) => passage.text)].join(' ');
  const signals =
    Number(heading.endsWith('?') || WALL_OPENINGS.has(heading, 'addressing')) + Number(page.isStandIn);
  return {
    headline: `${title} ${heading}`,
    text,
    hasFigure: end > 0,
    signals,
    manners: NOTICE_MANNERS.conceptsIn(text).size,
  };
}

/** How many clues point to one type of wall; 0 unless they include its topic. */
function countClues(page: ShortPage, notice: NoticeText, type: WallType, topics: WallTopic[]): number {
  const { tree, title, subject, isTitledBySubject } = page;
  const { signals, hasFigure } = notice;
  const count = (text: string): number =>
    topics.filter((topic) => tree.conceptsIn(WALL_TOPICS, text).has(topic)).length;
  // Under a heading that the title repeats, the text is about a real subject unless that heading says otherwise.
  if (isTitledBySubject && signals === 0 && count(notice.headline) === 0) return 0;
  const [widget, topical] = [Number(page.widgets[type] !== undefined), count(notice.text)];
  const isOnTopic = type === 'login' ? widget > 0 && topical > 0 : topical + Math.min(widget, signals) > 0;
  const besides = signals + widget + (hasFigure && signals + widget === 0 ? 0 : notice.manners);
  // A real subject may touch a topic, but then the title names it, or it has a figure.
  const isTopicEnough =
    subject && !hasFigure && title !== '' && !isTitledBySubject && (topical >= 2 || count(subject.text) > 0);
  return isOnTopic && (besides > 0 || isTopicEnough) ? topical + besides : 0;
}

/** With no topic to go by: a heading about privacy, a lone password form, or a message without its site around it. */
function guessType(
  page: ShortPage,
  { signals, manners, headline, text, hasFigure }: NoticeText,
): WallType | undefined {
  const { tree, title, isTitledBySubject } = page;
  if (signals > 0 && WALL_SIGNS.has(headline, 'privacy')) return 'consent';
  if (hasFigure || tree.document.countTag('a') > MOST_LINKS || WALL_SIGNS.has(text, 'nothing'))
    return undefined;
  if (title !== '' && !isTitledBySubject && page.widgets.login) return 'login';
  return signals + manners >= 2 && (signals > 0 || !isTitledBySubject) ? 'notice' : undefined;
}

/** A wall in words that no phrase matches: a short notice with no goods, on the topic of one. */
export function findWallByClues(page: ShortPage): Wall | undefined {
  const notice = readNotice(page);
  if (!notice) return undefined;
  const tallies = TOPICS.map(([type, topics]) => ({ type, clues: countClues(page, notice, type, topics) }));
  const best = bestOf(tallies, ({ clues }) => clues, 0);
  const type = best?.type ?? (page.subject && guessType(page, notice));
  return type && wallOf(type, (best?.clues ?? 0) >= CLUES_FOR_CERTAINTY);
}

/** Whether a page is a few lines, with a sentence and no figure, about something other than `subject`. */
export function isMereMessage(page: ShortPage, subject: string): boolean {
  const notice = page.passages.length <= MOST_LINES_OF_A_MESSAGE ? readNotice(page) : undefined;
  if (!notice || notice.hasFigure || WALL_SIGNS.has(notice.text, 'nothing')) return false;
  const lines = [page.title, ...page.passages.map(({ text }) => text)];
  const isOnSubject = subject !== '' && lines.some((line) => line.includes(fold(subject)));
  return !isOnSubject && lines.some((line) => SENTENCE.test(line));
}
