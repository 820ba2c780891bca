import { parse } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import { wallInData } from './in-data.ts';
import { surveyOf, wallInMarkup } from './in-markup.ts';
import { isMereMessage } from './notice.ts';
import { type Wall, wallOf } from './types.ts';

export type { Wall } from './types.ts';

/** An error reply, with its stack trace, is no longer than this. */
const LONGEST_ERROR_REPLY = 16_000;
/** A few lines of plain text with commas in them can pass for CSV. */
const LONGEST_PLAIN_NOTICE = 300;

/** The bot check, consent form, login, maintenance notice or error that was served in place of the page, if any. */
export function findWall(content: Content): Wall | undefined {
  const { format, page } = content;
  if (format === 'html') return wallInMarkup(content.document, page.url);
  if (format === 'csv' && page.body.length <= LONGEST_PLAIN_NOTICE) {
    const wall = wallInMarkup(parse(content.text), page.url);
    return wall && { ...wall, isCertain: false };
  }
  return page.body.length <= LONGEST_ERROR_REPLY && content.json !== undefined
    ? wallInData(content.json)
    : undefined;
}

/** Where values used to be, a few sentences that do not name their `subject` are a wall, whatever they say. */
export function findStandIn(content: Content, subject: string): Wall | undefined {
  const survey = content.format === 'html' ? surveyOf(content.document, content.page.url) : undefined;
  return survey && isMereMessage(survey, subject) ? wallOf('notice', false) : undefined;
}
