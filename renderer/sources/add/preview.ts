import type { UseQueryOptions } from '@tanstack/react-query';
import { UNSURE } from '../../../src/reader/outcome.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import type { PreviewInput, SourceInput } from '../../../src/tracker/sources/input.ts';
import { api, queryClient, unwrap } from '../../api/client.ts';

/** The parts of the input that decide what is found. */
export function whatToRead({
  url,
  kind,
  timezone,
  hints,
  guide,
  rendered,
  request,
  encoding,
  language,
}: SourceInput): SourceInput {
  const { lists, form } = guide ?? {};
  return {
    url,
    kind,
    timezone,
    hints,
    guide: (lists ?? form) && { lists, form },
    rendered,
    request,
    encoding,
    language,
  };
}

export function previewQuery(input: PreviewInput): UseQueryOptions<Preview> {
  const json = { ...whatToRead(input), productId: input.productId };
  return {
    queryKey: ['preview', json],
    queryFn: () => unwrap(api.pages.preview.$post({ json })) as Promise<Preview>,
    // A preview asks somebody else's site, so it is repeated only when the user says so.
    staleTime: 'static',
    refetchOnWindowFocus: false,
    retryOnMount: false,
  };
}

/** Each look at an address asks the tracker anew. */
export function forgetPreviews(): void {
  queryClient.removeQueries({ queryKey: ['preview'] });
}

export function isUnsure({ reading, recordCount }: Preview): boolean {
  return recordCount > 0 && (reading.confidence ?? 0) < UNSURE;
}

export function canTrack({ recordCount, isEmptySearch }: Preview): boolean {
  return recordCount > 0 || isEmptySearch;
}
