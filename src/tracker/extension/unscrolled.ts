import type { Store } from '../../store/store.ts';
import type { Shortfall, Visit } from '../checks/outcome.ts';
import type { Target } from '../checks/request.ts';

const UNSCROLLED =
  'The list showed more items when it was scrolled, which your browser does not do in a check.';
/** Lists that grow on a scroll do so by a whole page of items. */
const LEAST_SHARE = 0.75;

/** A list may grow on a scroll with no sign of that. The items that a check did not scroll to have not left it. */
export function findUnscrolled(
  { checks }: Store,
  { id, options }: Target,
  { pages, reading }: Visit,
): Shortfall | undefined {
  const count = reading.kind === 'list' && pages.length === 1 ? reading.records.length : 0;
  const last = id === undefined || count === 0 ? undefined : checks.lastGood(id);
  if (!last) return undefined;
  const wasScrolled = last.via === 'used_page' || (last.via === null && options.rendered === true);
  const isCut = (wasScrolled && count < LEAST_SHARE * last.recordCount) || last.reason?.endsWith(UNSCROLLED);
  return isCut ? { reason: UNSCROLLED, isLimit: true } : undefined;
}
