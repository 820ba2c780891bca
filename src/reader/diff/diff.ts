import { type Content, openContent } from '../page/content.ts';
import type { Page } from '../page/page.ts';
import { counted } from '../../text/phrases.ts';
import { faultOfPage, needsScripts, whyUnreadable } from '../page/unreadable.ts';
import { findWall } from '../walls/index.ts';
import { headingChanges, structuredDataChanges } from './landmarks.ts';
import { slotChanges } from './slots.ts';
import { tableChanges } from './tables.ts';

/** Each sort of change gets this many sentences, so that none crowds out the others. */
const MOST_OF_A_SORT = 6;

/** Why a snapshot is not the page at all, if so. */
function absenceOf(content: Content): string | undefined {
  const wall = findWall(content);
  return whyUnreadable(content) ?? (wall?.isCertain ? wall.reason : undefined);
}

function changesBySort(before: Content, after: Content): string[][] {
  const [wasAbsent, isAbsent] = [absenceOf(before), absenceOf(after)];
  if (isAbsent) return isAbsent === wasAbsent ? [] : [[isAbsent]];
  if (wasAbsent) return [['The page is back; the earlier snapshot had none to compare it with.']];
  if (before.format !== after.format) {
    return [[`The page was ${before.format.toUpperCase()} and is now ${after.format.toUpperCase()}.`]];
  }
  if (after.format === 'csv') return [tableChanges(before, after)];
  if (after.format !== 'html') return slotChanges(before.tree, after.tree);
  if (needsScripts(after) && !needsScripts(before))
    return [['The page is now empty until its JavaScript has run.']];
  return [
    headingChanges(before.document, after.document),
    structuredDataChanges(before, after),
    tableChanges(before, after),
    ...slotChanges(before.tree, after.tree),
  ];
}

function shortened(changes: string[]): string[] {
  if (changes.length <= MOST_OF_A_SORT) return changes;
  const shown = changes.slice(0, MOST_OF_A_SORT - 1);
  return [...shown, `…and ${counted(changes.length - shown.length, 'more change')} of that sort.`];
}

/** How the structure of a page changed between two snapshots, a sentence for each change. New values are no change. */
export function diffStructure(before: Page, after: Page): string[] {
  try {
    return changesBySort(openContent(before), openContent(after)).flatMap(shortened);
  } catch (error) {
    return [faultOfPage(error)];
  }
}
