import type { Content } from './page/content.ts';
import { titleOfSearch } from './list/search.ts';
import type { Judged } from './outcome.ts';
import { readPageNames } from './page/title.ts';
import type { Reading, Recipe } from './reading.ts';
import type { Kind, Offer, RecordOf } from './kinds.ts';
import { NEEDS_SCRIPTS, needsScripts } from './page/unreadable.ts';
import type { Wall } from './walls/index.ts';

/** What learning or judging gave, of whichever kind. */
export type AnyJudged = Judged<RecordOf[Kind], Recipe>;

export function buildBlockedReading(content: Content, kind: Kind, { reason }: Wall): Reading {
  return { status: 'blocked', kind, records: [], reason, ...readPageNames(content) };
}

/** Whether an outcome says anything: an offer with neither price nor stock state does not. */
export function hasValues(kind: Kind, outcome: AnyJudged): boolean {
  if (outcome.status === 'empty' || outcome.status === 'broken') return false;
  if (kind !== 'price') return true;
  return (outcome.records as Offer[]).some(
    ({ amount, availability }) => amount !== null || availability !== null,
  );
}

export function buildReading(content: Content, kind: Kind, outcome: AnyJudged): Reading {
  const reading = { kind, records: [], ...outcome, ...readPageNames(content) } as Reading;
  const { currency } = content.page;
  for (const found of [reading, reading.proposal]) {
    if (currency && found?.recipe) found.recipe = { ...found.recipe, currency };
  }
  const title = kind === 'list' && titleOfSearch(reading.title, content);
  if (title) reading.title = title;
  const isRead = outcome.status === 'ok' || outcome.status === 'repaired';
  return isRead || !needsScripts(content)
    ? reading
    : { ...reading, reason: NEEDS_SCRIPTS, needsScripts: true };
}
