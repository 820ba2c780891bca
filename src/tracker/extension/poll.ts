import { isDeepStrictEqual } from 'node:util';
import { checkInBrowser } from '../checks/rounds.ts';
import type { Context } from '../runtime/context.ts';
import { installFiles } from './files.ts';
import type { PollInput } from './input.ts';
import type { PageJob } from './relay.ts';
import { isOnSites } from './sites.ts';
import { SEEN_EVERY, whyNotInBrowser } from './turns.ts';

/** Notes that a browser has answered. What is blocked on a site that it has just been allowed is checked at once. */
function noteAnswer({ store, now }: Context, browserId: number, sites: string[]): void {
  const known = store.browsers.get().paired.find(({ id }) => id === browserId);
  if (!known || (isDeepStrictEqual(known.sites, sites) && Math.abs(now() - known.seenAt) < SEEN_EVERY))
    return;
  store.transaction(() => {
    const { paired } = store.browsers.get();
    store.browsers.change({
      paired: paired.map((each) => (each.id === browserId ? { ...each, sites, seenAt: now() } : each)),
    });
    const added = sites.filter((site) => !known.sites.includes(site));
    for (const source of added.length > 0 ? store.sources.blocked() : []) {
      if (isOnSites(source.url, added)) store.sources.awaitBrowser(source.id, now());
    }
  });
}

/** The sources of the page that has waited longest. One load serves all its variants. */
function nextAwaited({ store, running }: Context, sites: string[], tried: Set<number>): number[] {
  const waiting = store.sources
    .awaited()
    .filter(({ id, url }) => !running.has(id) && !tried.has(id) && isOnSites(url, sites));
  const isLoadable = ({ id }: { id: number }): boolean => !whyNotInBrowser(store, store.sources.get(id));
  const first = waiting.find(isLoadable);
  return waiting.filter((each) => each.url === first?.url && isLoadable(each)).map(({ id }) => id);
}

/** Takes the page that a browser has loaded, and gives it the next to load, or null when there is none. */
export async function poll(context: Context, browserId: number, input: PollInput): Promise<PageJob | null> {
  const { relay, store, now } = context;
  const isFirst = !relay.hasBeenAsked;
  relay.hear(browserId, input, now());
  // After an upgrade, the browser finds the new extension when it next starts.
  if (isFirst) installFiles(store.dataFolder);
  noteAnswer(context, browserId, input.sites);
  for (const tried = new Set<number>(); !context.closed;) {
    const job = relay.take(browserId, input.sites);
    if (job) return job;
    if (!relay.checks.has(browserId)) {
      const ids = nextAwaited(context, input.sites, tried);
      if (ids.length === 0) break;
      for (const id of ids) tried.add(id);
      const checks = checkInBrowser(context, ids).finally(() => relay.checks.delete(browserId));
      relay.checks.set(browserId, checks);
    }
    await Promise.race([relay.checks.get(browserId), relay.nextAdded()]);
  }
  return null;
}
