import type { Network } from '../../fetch/address-policy.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import { validated } from '../../validated.ts';
import { attempt, contextFor } from '../checks/attempt.ts';
import { requireRead } from '../checks/outcome.ts';
import { pageOf, readPage } from '../checks/visit.ts';
import type { Context } from '../runtime/context.ts';
import { checkRequestOf } from './check-request.ts';
import { type SourceInput, sourceInput } from './input.ts';

/** One page, fetched as a check would fetch it. */
export async function fetchPage(context: Context, input: SourceInput): Promise<Page & { network: Network }> {
  const request = checkRequestOf(validated(sourceInput, input));
  const { gate } = contextFor(context, request, { rendered: input.rendered ?? false, validators: new Map() });
  return gate.fetch({ url: request.url });
}

/** Fetches and learns one whole page as a first check would, and records nothing. `shownUrl` stands in for its own. */
export async function extract(context: Context, input: SourceInput, shownUrl?: string): Promise<Reading> {
  const request = checkRequestOf(validated(sourceInput, input));
  const outcome = await attempt(context, request, async (scoped) => {
    const page = pageOf(context, request, await scoped.gate.fetch({ url: request.url }));
    return { reading: await readPage(context, { ...page, url: shownUrl ?? page.url }, request) };
  });
  return requireRead(outcome).reading;
}
