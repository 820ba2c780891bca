import type { UseQueryOptions } from '@tanstack/react-query';
import type { UNSURE as ENGINE_UNSURE } from '../../src/reader/outcome.ts';
import type { Preview } from '../../src/tracker/sources/preview.ts';
import type { SourceInput } from '../../src/tracker/sources/input.ts';
import { api, unwrap } from '../api/client.ts';

/** The screens import no code of the engine; the type keeps this equal to its threshold. */
const UNSURE: typeof ENGINE_UNSURE = 0.85;

/** The parts of the input that decide what is found. */
export function whatToRead({
  url,
  kind,
  timezone,
  hints,
  guide,
  rendered,
  request,
}: SourceInput): SourceInput {
  return { url, kind, timezone, hints, guide, rendered, request };
}

export function previewQuery(input: SourceInput): UseQueryOptions<Preview> {
  const json = whatToRead(input);
  return {
    queryKey: ['preview', json],
    queryFn: () => unwrap(api.pages.preview.$post({ json })) as Promise<Preview>,
    // A preview asks somebody else's site, so it is repeated only when the user says so.
    staleTime: 'static',
    refetchOnWindowFocus: false,
    retryOnMount: false,
  };
}

export function isUnsure({ reading, recordCount }: Preview): boolean {
  return recordCount > 0 && (reading.confidence ?? 0) < UNSURE;
}

/** Whether it may be a search with no results yet, which can be tracked until it has some. */
export function isEmptyList({ reading }: Preview): boolean {
  return reading.kind === 'list' && reading.status === 'empty';
}
