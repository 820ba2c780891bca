import { basicAuthorization } from '../../fetch/login.ts';
import { formBody, type RequestOptions } from '../../fetch/request.ts';
import type { Reading } from '../../reader/reading.ts';
import { isGood } from '../../store/check-status.ts';
import type { RequestSettings } from '../../store/request-settings.ts';
import { userPagesFor } from '../extension/user-pages.ts';
import { type Context, derivedContext, type UserPages } from '../runtime/context.ts';
import { isEmptyList } from './doubt.ts';
import { type Attempt, failureOf, type Fetched } from './outcome.ts';
import type { CheckRequest } from './request.ts';

function requestOptionsOf({
  headers,
  body,
  login,
}: RequestSettings): Pick<RequestOptions, 'headers' | 'body'> {
  const isJson = /^\s*[[{]/.test(body ?? '');
  return {
    headers: { ...(login && { authorization: basicAuthorization(login) }), ...headers },
    body: body === undefined ? undefined : isJson ? { type: 'application/json', text: body } : formBody(body),
  };
}

/** The context with a gate that fetches as the request says. */
export function contextFor(
  context: Context,
  checkRequest: CheckRequest,
  fetched: Fetched,
  userPages?: UserPages,
): Context {
  const { store, gate, now } = context;
  const { id, url, request, isAskedFor, signal } = checkRequest;
  const lastCheck = id === undefined ? undefined : store.checks.lastFetched(id);
  return derivedContext(context, {
    gate: gate.on({
      ...requestOptionsOf(request),
      ...fetched,
      ...(userPages && {
        rendered: true,
        browser: { render: async (page) => ({ ...(await userPages.load(page.url)), cookies: [] }) },
      }),
      url,
      suppliedBy: checkRequest.options.publicOnly && 'public',
      language: checkRequest.options.language,
      encoding: checkRequest.options.encoding,
      signal,
      onServerTime: (time) => (fetched.serverTime = time),
      askedAt: isAskedFor ? now() : undefined,
      knownPage: lastCheck && ((address) => store.snapshots.knownPage(lastCheck.id, address)),
    }),
  });
}

function wantsBrowser(attempt: Attempt<{ reading: Reading }>): boolean {
  if (!attempt.isRead) return attempt.isForbidden === true || attempt.isMalformed === true;
  return attempt.reading.needsScripts === true || attempt.reading.status === 'blocked';
}

/** Does the work on plain requests, and once more in a browser if the page is a shell for scripts or a wall. */
export async function attempt<Found extends { reading: Reading }>(
  context: Context,
  checkRequest: CheckRequest,
  work: (context: Context, rendered: boolean) => Promise<Found>,
): Promise<Attempt<Found>> {
  const userPages = userPagesFor(context, checkRequest);
  const once = (rendered: boolean): Promise<Attempt<Found>> => {
    const fetched = { rendered, validators: new Map() };
    return work(contextFor(context, checkRequest, fetched, userPages), rendered).then((found) => {
      // A search with no results looks like a page that needs scripts. Here they have run, so it is simply empty.
      if ((rendered || userPages) && found.reading.recipe) delete found.reading.needsScripts;
      return { ...found, ...fetched, isRead: true as const };
    }, failureOf);
  };
  if (userPages) return { ...(await once(false)), via: userPages.via };
  const { rendered } = checkRequest.options;
  const first = await once(rendered ?? false);
  if (rendered !== undefined || !context.gate.hasBrowser || !wantsBrowser(first)) return first;
  const second = await once(true);
  if (second.isRead) return isGood(second.reading.status) || isEmptyList(second.reading) ? second : first;
  // Where scripts are plainly needed, the reason that they could not run is the one to tell.
  return first.isRead && first.reading.needsScripts ? second : first;
}
