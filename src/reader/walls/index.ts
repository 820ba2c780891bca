import { parse } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { MarkupTree } from '../page/markup-tree.ts';
import { findWallByClues, isMereMessage } from './by-clues.ts';
import { findWallsByPhrases, findWordlessWall } from './by-phrases.ts';
import { findWallInData } from './in-data.ts';
import { readShortPage } from './short-page.ts';
import { type Wall, wallOf } from './wall.ts';

export type { Wall } from './wall.ts';

/** An error reply, with its stack trace, is no longer than this. */
const LONGEST_ERROR_REPLY = 16_000;
/** A few lines of plain text with commas in them can pass for CSV. */
const LONGEST_PLAIN_NOTICE = 300;

function findWallInMarkup(tree: MarkupTree, url: string): Wall | undefined {
  const page = readShortPage(tree, url);
  if (!page) return undefined;
  const walls = [...findWallsByPhrases(page, url), findWallByClues(page) ?? findWordlessWall(page, url)];
  return walls.find((each) => each?.isCertain) ?? walls[0];
}

/** The bot check, consent form, login, maintenance notice or error that was served in place of the page, if any. */
export function findWall(content: Content): Wall | undefined {
  const { format, page } = content;
  if (format === 'html') return findWallInMarkup(content.tree as MarkupTree, page.url);
  if (format === 'csv' && page.body.length <= LONGEST_PLAIN_NOTICE) {
    const wall = findWallInMarkup(new MarkupTree(parse(content.text)), page.url);
    return wall && { ...wall, isCertain: false };
  }
  const mayBeReply = page.body.length <= LONGEST_ERROR_REPLY && content.json !== undefined;
  return mayBeReply ? findWallInData(content.tree as DataTree) : undefined;
}

/** Where values used to be, a few sentences that do not name their `subject` are a wall, whatever they say. */
export function findStandIn(content: Content, subject: string): Wall | undefined {
  const page =
    content.format === 'html' ? readShortPage(content.tree as MarkupTree, content.page.url) : undefined;
  return page && isMereMessage(page, subject) ? wallOf('notice', false) : undefined;
}
