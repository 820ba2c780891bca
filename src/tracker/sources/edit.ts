import { parseAddress } from '../../fetch/address.ts';
import { sharesOrigin } from '../../fetch/request.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Source } from '../../store/sources.ts';
import { validated } from '../../validated.ts';
import { redateFutureChecks } from '../checks/clock.ts';
import { scheduledAfter } from '../checks/due-time.ts';
import { recordCheck } from '../checks/record-check.ts';
import { refreshInSteps } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { type SourceChanges, sourceChanges } from './input.ts';
import { MOVED_FROM, readAnew } from './moving.ts';
import { requestOf, type RequestSettings, setRequest, withoutLogin } from './request-settings.ts';
import { siteOf, spreadShopName } from '../shops/naming.ts';
import { isSamePage } from './same-page.ts';

function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}

function withChanges(source: Source, changes: SourceChanges, url: string): Source {
  const { title, everySeconds, timezone, paused, maxPages, guide, rendered, encoding, language } = changes;
  // Choosing an interval ends checking at times of day.
  const times = changes.times ?? (everySeconds === undefined ? undefined : []);
  const changed = {
    ...source,
    ...given({ url, title, everySeconds, timezone, paused }),
    options: {
      ...source.options,
      ...given({ encoding, language, maxPages, guide, times }),
      // An address that the user types is their own.
      ...(changes.url !== undefined && { publicOnly: undefined }),
      // Null leaves it to Tidemark again.
      rendered: rendered === null ? undefined : (rendered ?? source.options.rendered),
    },
  };
  return times === undefined ? changed : { ...changed, dueAt: scheduledAfter(changed, source.checkedAt) };
}

/** The address, and what to ask it with if that is to change. Secrets do not move to another site. */
function destinationOf(
  before: Source,
  changes: SourceChanges,
): { url: string; request?: RequestSettings; login?: RequestSettings['login'] } {
  const address = parseAddress(changes.url ?? before.url);
  const {
    url,
    request: { login },
  } = withoutLogin(address);
  return { url, login, request: changes.request ?? (sharesOrigin(address, before.url) ? undefined : {}) };
}

/** A new address is learned afresh and keeps the history. If it cannot be read, nothing changes. */
export async function updateSource(context: Context, id: number, input: SourceChanges): Promise<Source> {
  const { store, now } = context;
  const changes = validated(sourceChanges, input);
  const before = store.sources.get(id);
  const { url, login, request: replaced } = destinationOf(before, changes);
  // The sealed settings are opened only if need be, so that they outlast a missing key.
  const request = login ? { ...(replaced ?? requestOf(store, id)), login } : replaced;
  const hasMoved = !isSamePage(url, before.url);
  // A zone that had to be guessed may be all that a guide is held for.
  const isZoneSettled =
    before.kind === 'guide' &&
    before.status === 'held' &&
    (changes.timezone ?? before.timezone) !== before.timezone;
  const learned =
    hasMoved || isZoneSettled
      ? await readAnew(
          context,
          before,
          { ...withChanges(before, changes, url), request: request ?? requestOf(store, id) },
          changes,
        )
      : undefined;

  function* change(): Steps<Source> {
    if (learned) yield* redateFutureChecks(context, id, learned.serverTime);
    const current = store.sources.get(id);
    if (learned) {
      const at = Math.max(now(), current.checkedAt + 1);
      const reason = hasMoved ? `${MOVED_FROM} ${before.url}.` : 'The time zone was set.';
      const version = { at, reason, recipe: learned.reading.recipe!, leastConfidence: UNSURE };
      const versionId = store.recipes.add(id, { ...version, origin: 'user' });
      if (hasMoved) store.recipes.keepAddress(versionId);
    }
    const site = learned ? siteOf(store, url, learned.reading) : current.site;
    store.sources.update({ ...withChanges(current, changes, url), site });
    if (request) setRequest(store, id, request);
    if (learned) {
      yield* spreadShopName(context, id);
      yield* recordCheck(context, store.sources.get(id), { ...learned, isRead: true });
      yield* refreshInSteps(context, id, store.offers.productIdsOf(id));
    }
    return store.sources.get(id);
  }
  return runSteps(context, change());
}
