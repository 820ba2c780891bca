// Whose turn it is to check a source: Tidemark's, or that of the user's browser.
import { setTimeout as delay } from 'node:timers/promises';
import { TidemarkError } from '../../error.ts';
import type { PairedBrowser } from '../../store/extension.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { DAY, HOUR, MINUTE } from '../../time-units.ts';
import { isSure } from '../checks/doubt.ts';
import type { FetchFailure, CheckOutcome } from '../checks/outcome.ts';
import type { Context } from '../runtime/context.ts';
import { isOnSites } from './sites.ts';

/** A browser is often closed for a night. */
const PATIENCE = 12 * HOUR;
/** Every write makes the screens fetch again, so not each of a browser's calls is noted. */
export const SEEN_EVERY = 5 * MINUTE;
const OWN_TRY_EVERY = 7 * DAY;
/** Some shops turn a request away by never answering it. */
const FAILURES_BEFORE_BROWSER = 2;
const POLL_MS = 200;
const POLLS = 450;

export const AWAITS_BROWSER = 'The check waits for your browser, which must be open.';

/** Why a browser would not get the page that Tidemark asks for. Undefined if it would. */
export function whyNotInBrowser(store: Store, { id, options }: Source): string | undefined {
  if (options.rendered === false) return 'It is set never to be loaded in a browser.';
  if (store.sources.sealedRequestOf(id)) return 'It is asked for with headers, a body or a login of its own.';
  return store.checks.hasOnlyData(id) ? 'It is a file of data, and not a web page.' : undefined;
}

/** Of those that may check a source, the one that answered last. */
export function browserFor(store: Store, source: Source): PairedBrowser | undefined {
  const [browser] = store.browsers
    .get()
    .paired.filter(({ sites }) => isOnSites(source.url, sites))
    .sort((one, other) => other.seenAt - one.seenAt);
  return browser && whyNotInBrowser(store, source) === undefined ? browser : undefined;
}

export function isAnswering(browser: Pick<PairedBrowser, 'seenAt'> | undefined, now: number): boolean {
  return browser !== undefined && now - browser.seenAt < 2 * SEEN_EVERY;
}

function hasPatience({ awaitedAt }: Source, now: number): boolean {
  return awaitedAt === null || Math.abs(now - awaitedAt) < PATIENCE;
}

/** Leaves a due check to the user's browser, if it is that one's turn. Call it in a transaction. */
export function leaveToBrowser({ store, now }: Context, id: number): boolean {
  if (!store.sources.concernsBrowser(id)) return false;
  const source = store.sources.get(id);
  if (!browserFor(store, source) || !hasPatience(source, now())) return false;
  // A block may have been lifted.
  const isNewWeek = Math.floor(now() / OWN_TRY_EVERY) !== Math.floor(source.checkedAt / OWN_TRY_EVERY);
  if (source.awaitedAt === null && source.userBrowser === 'while_blocked' && isNewWeek) return false;
  store.sources.awaitBrowser(id, now());
  return true;
}

/** The outcome of not fetching a page, where that would give another price or only be refused again. */
export function skipOwnTry(
  { store, now }: Context,
  source: Source,
  isAskedFor: boolean,
): CheckOutcome | undefined {
  const isSkipped =
    source.userBrowser === 'always' ||
    (source.userBrowser && isAskedFor && isAnswering(browserFor(store, source), now()));
  return isSkipped ? { isRead: false, status: 'blocked', reason: AWAITS_BROWSER } : undefined;
}

function isTurnedAway({ userBrowser, failures }: Source, outcome: CheckOutcome): boolean {
  if (outcome.isRead)
    return userBrowser ? !isSure(outcome.reading, outcome) : outcome.reading.status === 'blocked';
  const hangs = failures === FAILURES_BEFORE_BROWSER && outcome.retryAt === undefined;
  return userBrowser !== null || outcome.status === 'blocked' || hangs;
}

/** One alert for all that a browser checks. The first failure raises none, as Tidemark itself may have been off. */
function tellOfSilence({ store, now }: Context, source: Source, browser: PairedBrowser): FetchFailure {
  if (source.failures > 0 && now() - browser.seenAt >= DAY) {
    store.alerts.raise({
      sourceId: null,
      type: 'failing',
      event: `browser ${browser.id} silent ${browser.seenAt}`,
      at: now(),
      message: `Your browser (${browser.name}) has not answered for a day, so the pages that only it can load, such as those of ${source.site}, are not being checked. Open it, and see that Tidemark’s extension is on.`,
    });
  }
  const reason = `Your browser (${browser.name}) checks this page, and has not answered.`;
  return { isRead: false, status: 'failed', reason, awaitsBrowser: true };
}

/** What to record of Tidemark's own try. Undefined if the check is now left to the user's browser. */
export function afterOwnTry(
  context: Context,
  source: Source,
  outcome: CheckOutcome,
): CheckOutcome | undefined {
  const { store, now } = context;
  if (!isTurnedAway(source, outcome)) return outcome;
  const browser = browserFor(store, source);
  if (browser && hasPatience(source, now()) && (source.userBrowser || now() - browser.seenAt < DAY)) {
    store.transaction(() => store.sources.awaitBrowser(source.id, now()));
    return undefined;
  }
  if (!source.userBrowser) return outcome;
  if (browser) return tellOfSilence(context, source, browser);
  const cause =
    whyNotInBrowser(store, source) ??
    'Open the page, press Tidemark’s button in the browser’s toolbar, and allow the site.';
  const reason = `It is checked in your browser, and no paired browser may check it. ${cause}`;
  return { isRead: false, status: 'blocked', reason };
}

/** With each check that is recorded. The browser takes over once it has read a page that Tidemark could not. */
export function noteWhoChecks({ store, now }: Context, before: Source, outcome: CheckOutcome): void {
  const { id } = before;
  if (!outcome.via && !store.sources.concernsBrowser(id)) return;
  let { userBrowser } = store.sources.get(id);
  if (userBrowser !== 'always' && outcome.isRead && isSure(outcome.reading, outcome)) {
    if (!outcome.via) userBrowser = null;
    else if (outcome.via === 'browser' || before.status === 'blocked') userBrowser = 'while_blocked';
  }
  store.sources.setUserBrowser(id, userBrowser, !outcome.isRead && outcome.awaitsBrowser ? now() : null);
}

/** Waits for a browser that is answering to make the check that was left to it. Gives the source if it did. */
export async function checkedByBrowser(context: Context, id: number): Promise<Source | undefined> {
  const { store, now } = context;
  const find = (): Source | undefined => (context.closed ? undefined : store.sources.find(id));
  const before = find();
  if (before?.awaitedAt == null || !isAnswering(browserFor(store, before), now())) return undefined;
  for (let poll = 0; poll < POLLS; poll++) {
    await delay(POLL_MS);
    const source = find();
    if (source?.awaitedAt == null) return source;
  }
  return undefined;
}

/** The user's choice: always in their browser, or there only while Tidemark is turned away. */
export function setUserBrowser({ store }: Context, id: number, isAlways: boolean): Source {
  return store.transaction(() => {
    const cause = whyNotInBrowser(store, store.sources.get(id));
    if (isAlways && cause)
      throw new TidemarkError('failed', `Your browser cannot check source ${id}. ${cause}`);
    store.sources.setUserBrowser(id, isAlways ? 'always' : null);
    return store.sources.get(id);
  });
}
