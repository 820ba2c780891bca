import { type Attempt, failureOf, type Visit } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import { readPage } from '../checks/visit.ts';
import type { Context } from '../runtime/context.ts';

/**
 * The variants of a page are checked together. The first fetches it, and those that begin meanwhile read that page
 * by their own recipes. Nothing is kept afterwards, so no check reads an old page.
 */
export async function shareVisit(
  context: Context,
  checkRequest: CheckRequest,
  makeVisit: () => Promise<Attempt<Visit>>,
): Promise<Attempt<Visit>> {
  const { url, kind, recipe, request, options, isAskedFor, signal } = checkRequest;
  if (kind !== 'price' || !recipe) return makeVisit();
  const { sharedVisits } = context;
  const key = JSON.stringify([
    url,
    request,
    options.rendered,
    options.language,
    options.encoding,
    isAskedFor,
    checkRequest.userBrowser,
  ]);
  const begun = sharedVisits.get(key);
  if (!begun) {
    const visit = makeVisit().finally(() => sharedVisits.delete(key));
    sharedVisits.set(key, { visit, signal });
    return visit;
  }
  const found = await begun.visit;
  if (begun.signal?.aborted && !signal?.aborted) return makeVisit();
  if (!found.isRead) return found;
  return readPage(context, found.pages[0]!, checkRequest).then(
    (reading) => ({ ...found, reading }),
    failureOf,
  );
}
