import { isDeepStrictEqual } from 'node:util';
import { parseAddress } from '../../fetch/address.ts';
import { splitLogin } from '../../fetch/login.ts';
import { sharesOrigin } from '../../fetch/request.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Source } from '../../store/sources.ts';
import { fold } from '../../text/tidy.ts';
import { validated } from '../../validated.ts';
import { redateFutureChecks } from '../checks/clock.ts';
import { scheduledAfter } from '../checks/due-time.ts';
import { recordCheck } from '../checks/record-check.ts';
import { checkPlan } from '../guide/requests.ts';
import { refreshInSteps } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { changeSetup } from './guide-setup.ts';
import { type SourceChanges, sourceChanges } from './input.ts';
import { MOVED_FROM, readAnew } from './moving.ts';
import { requestOf, setRequest } from '../../store/request-settings.ts';
import { siteNameOf, spreadShopName } from '../shops/naming.ts';
import { isSamePage } from './same-page.ts';

function withoutUndefined<Values extends object>(values: Values): Partial<Values> {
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
    ...withoutUndefined({ url, title, everySeconds, timezone, paused }),
    options: {
      ...source.options,
      ...withoutUndefined({ encoding, language, maxPages, guide, times }),
      // An address that the user types is their own.
      ...(changes.url !== undefined && { publicOnly: undefined }),
      // Null leaves it to Tidemark again.
      rendered: rendered === null ? undefined : (rendered ?? source.options.rendered),
    },
  };
  return times === undefined ? changed : { ...changed, dueAt: scheduledAfter(changed, source.checkedAt) };
}

/** Turns the channels and days that are asked for into a guide's pages. Those of another address are left behind. */
async function withGuideSetup(
  context: Context,
  before: Source,
  changes: SourceChanges,
): Promise<SourceChanges> {
  if (before.kind !== 'guide') return changes;
  const url = parseAddress(changes.url ?? before.url).href;
  const old = before.options.guide;
  const leavesPages =
    old?.pages &&
    !isSamePage(url, before.url) &&
    isDeepStrictEqual(changes.guide?.pages ?? old.pages, old.pages);
  const guide = leavesPages ? { ...(changes.guide ?? old), pages: undefined } : changes.guide;
  if (!guide) return changes;
  const options = leavesPages ? { ...before.options, guide } : before.options;
  const source = {
    ...before,
    url: changes.url ?? before.url,
    timezone: changes.timezone ?? before.timezone,
    options,
  };
  const setup = await changeSetup(context, source, guide);
  checkPlan({ ...source, url: setup.url, options: { guide: setup.guide } });
  return { ...changes, ...setup };
}

/** A new address is learned afresh and keeps the history. If it cannot be read, nothing changes. */
export async function updateSource(context: Context, id: number, input: SourceChanges): Promise<Source> {
  const { store, now } = context;
  const before = store.sources.get(id);
  const changes = await withGuideSetup(context, before, validated(sourceChanges, input));
  const { url, login } = splitLogin(parseAddress(changes.url ?? before.url));
  // Secrets do not move to another site.
  const replaced = changes.request ?? (sharesOrigin(new URL(url), before.url) ? undefined : {});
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
    const site = learned ? siteNameOf(store, url, learned.reading) : current.site;
    const changed = { ...withChanges(current, changes, url), site };
    // A guide's new channels, days or zone should not wait for the next check.
    const hasOtherPages =
      !learned && JSON.stringify(changed.options.guide ?? {}) !== JSON.stringify(current.options.guide ?? {});
    const hasOtherZone = !learned && changed.kind === 'guide' && changed.timezone !== current.timezone;
    store.sources.update(hasOtherPages || hasOtherZone ? { ...changed, dueAt: now() } : changed);
    const chosen = changed.options.guide?.pages?.map(({ name }) => fold(name));
    if (hasOtherPages && chosen) store.guide.stations.keepOnly(id, chosen);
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
