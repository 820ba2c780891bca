import { TidemarkError } from '../../error.ts';
import type { Content } from './content.ts';
import { isShown } from './text.ts';
import { closest } from './tree.ts';

/** A page that shows less text than this, and runs scripts, is waiting for them. */
const SHELL_TEXT = 200;
/** With a notice that asks for JavaScript, a shell may also have its menus. */
const SHELL_TEXT_WITH_NOTICE = 600;
const BLANK_BODY_BYTES = 1024;
/** A browser follows a refresh too. */
const SCRIPTS = 'script[src], script:not([type*=json]), meta[http-equiv=refresh i][content*=url i]';

export const NEEDS_SCRIPTS =
  'The page is empty until its JavaScript has run, so it has to be rendered in a browser.';

/** Why a body cannot be read as any kind, if so. */
export function whyUnreadable(content: Content): string | undefined {
  if (content.binary)
    return `This is ${content.binary}, and Tidemark reads web pages, feeds, CSV and XLSX files.`;
  if (content.page.body.length < BLANK_BODY_BYTES && content.text.trim() === '') return 'The page is empty.';
  if (content.format === 'json' && content.json === undefined) return 'The JSON is cut off or malformed.';
  return undefined;
}

/** Whether the page is a shell that its scripts fill. */
export function needsScripts(content: Content): boolean {
  const { document } = content;
  if (content.format !== 'html' || !document.selectFirst(SCRIPTS)) return false;
  const asks = document.byTag('noscript').some((notice) => /javascript/i.test(notice.textContent));
  let room = asks ? SHELL_TEXT_WITH_NOTICE : SHELL_TEXT;
  for (const { node, text } of content.tree.pieces) {
    if (isShown(node) && !closest(node, ({ tag }) => tag === 'nav' || tag === 'footer')) room -= text.length;
    if (room < 0) return false;
  }
  return asks || document.countTag('h1') === 0;
}

/** The message of an error that the page is to blame for, such as passing a limit. Any other is thrown on. */
export function faultOfPage(error: unknown): string {
  if (error instanceof TidemarkError && (error.code === 'limit' || error.code === 'failed'))
    return error.message;
  throw error;
}
