import { parseStock } from '../../values/stock.ts';
import { isStandIn, standsAside, widgetOf } from './clues.ts';
import { ADDRESSING, ASKS_CONSENT, HAS_NOTHING, MANNERS, TOPICS } from './loose-words.ts';
import { isFigure, lengthOf, showsGoods, type Survey } from './survey.ts';
import { type Wall, wallOf, type WallType } from './types.ts';
import { mentions, type Phrases, plain } from './wording.ts';

/** A page that is only a notice has no more text than this. */
const LONGEST_NOTICE = 1200;
const LONGEST_STOCK_LINE = 40;
const CLUES_FOR_CERTAINTY = 3;
/** A page with more links has its site around it. */
const MOST_LINKS = 5;
const MOST_LINES_OF_A_MESSAGE = 8;
const SENTENCE = /^.{8,}[.!?…。！？]$/;

/** What a short page says from its heading on, up to its first figure: a wall says its piece before any amount. */
interface Notice {
  headline: string;
  text: string;
  hasFigure: boolean;
  /** Its heading speaks to the visitor, or it is marked as standing in for the page. */
  signals: number;
}

function noticeOf(survey: Survey): Notice | undefined {
  const { document, passages, title, headings, subject } = survey;
  if (lengthOf(passages) > LONGEST_NOTICE || showsGoods(document, passages)) return undefined;
  const heading = subject ?? headings[0] ?? passages[0];
  const body = passages.filter(
    ({ element }) => element.index >= (heading?.element.index ?? 0) && !standsAside(element, survey),
  );
  if (body.some(({ text }) => text.length <= LONGEST_STOCK_LINE && parseStock(text))) return undefined;

  const firstFigure = body.findIndex(isFigure);
  const said = firstFigure < 0 ? body : body.slice(0, firstFigure + 1);
  return {
    headline: `${title} ${heading?.text ?? ''}`,
    text: [title, ...said.map(({ text }) => text)].join(' '),
    hasFigure: firstFigure >= 0,
    signals: Number(mentions(heading?.text ?? '', ADDRESSING)) + Number(isStandIn(survey)),
  };
}

/** How many clues point to one type of wall; 0 unless they include its topic. */
function countClues(survey: Survey, notice: Notice, type: WallType, topics: Phrases[]): number {
  const count = (text: string, sets: Phrases[]): number =>
    sets.filter((phrases) => mentions(text, phrases)).length;
  // Under a heading that the title repeats, the text is about a real subject unless that heading says otherwise.
  if (survey.isTitledBySubject && notice.signals === 0 && count(notice.headline, topics) === 0) return 0;
  const widget = Number(widgetOf(survey, type) !== undefined);
  const topical = count(notice.text, topics);
  const isOnTopic =
    type === 'login' ? widget > 0 && topical > 0 : topical + Math.min(widget, notice.signals) > 0;
  const besides =
    notice.signals +
    widget +
    (notice.hasFigure && notice.signals + widget === 0 ? 0 : count(notice.text, MANNERS));
  // A real subject may touch a topic, but then the title names it, or it has a figure.
  const hasNoSubject = !notice.hasFigure && survey.title !== '' && !survey.isTitledBySubject;
  const isTopicEnough =
    hasNoSubject && survey.subject !== undefined && (topical >= 2 || count(survey.subject.text, topics) > 0);
  return isOnTopic && (besides > 0 || isTopicEnough) ? topical + besides : 0;
}

/** With no topic to go by: a heading about privacy, a lone password form, or a message without its site around it. */
function typeWithoutTopic(survey: Survey, notice: Notice): WallType | undefined {
  const { document, subject, title, isTitledBySubject } = survey;
  if (!subject) return undefined;
  if (notice.signals > 0 && mentions(notice.headline, ASKS_CONSENT)) return 'consent';
  if (notice.hasFigure || document.countTag('a') > MOST_LINKS || mentions(notice.text, HAS_NOTHING))
    return undefined;
  if (title !== '' && !isTitledBySubject && widgetOf(survey, 'login')) return 'login';
  const manners = MANNERS.filter((phrases) => mentions(notice.text, phrases)).length;
  if (isTitledBySubject && notice.signals === 0) return undefined;
  return notice.signals + manners >= 2 ? 'notice' : undefined;
}

/** A wall in words that no phrase matches: a short notice with no goods, on the topic of one. */
export function wallByClues(survey: Survey): Wall | undefined {
  const notice = noticeOf(survey);
  if (!notice) return undefined;
  const tallies = TOPICS.map(([type, topics]) => ({ type, clues: countClues(survey, notice, type, topics) }));
  const [best] = tallies.sort((one, other) => other.clues - one.clues);
  if (best && best.clues > 0) return wallOf(best.type, best.clues >= CLUES_FOR_CERTAINTY);
  const type = typeWithoutTopic(survey, notice);
  return type && wallOf(type, false);
}

/** Whether a page is a few lines, with a sentence and no figure, about something other than `subject`. */
export function isMereMessage(survey: Survey, subject: string): boolean {
  const { passages, title } = survey;
  const notice = passages.length <= MOST_LINES_OF_A_MESSAGE ? noticeOf(survey) : undefined;
  if (!notice || notice.hasFigure || mentions(notice.text, HAS_NOTHING)) return false;
  const lines = [title, ...passages.map(({ text }) => text)];
  const isOnSubject = subject !== '' && lines.some((line) => line.includes(plain(subject)));
  return !isOnSubject && lines.some((line) => SENTENCE.test(line));
}
