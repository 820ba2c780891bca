import { QueryClient } from '@tanstack/react-query';
import { type ClientResponse, hc } from 'hono/client';
import type { Api } from '../../src/api/api.ts';

/** Beside the screens' own address, which may hold a token or lead into the sample data. */
export const api = hc<Api>(new URL('api', document.baseURI).href);

/** For work that takes many requests. A browser keeps six connections to a host, and the rest of the app needs some. */
export const REQUESTS_AT_ONCE = 3;

/** The API gave no answer at all, so what it said before may still hold. */
export class NoAnswerError extends Error {}

/** The change was refused, since the page shows another product than the source's. */
export class OtherProductError extends Error {}

const CONFLICT = 409;
const TOO_LARGE = 413;

/** The data of an answer. A failure is thrown with the API's one sentence as its message. */
export async function unwrap<Data>(request: Promise<ClientResponse<Data, number, 'json'>>): Promise<Data> {
  const response = await request.catch((cause: unknown) => {
    throw new NoAnswerError('Tidemark is not answering, so check that it is still running.', { cause });
  });
  if (response.ok) return (await response.json()) as Data;
  const { error } = (await response.json().catch((cause: unknown) => {
    // Only a proxy in between answers with anything but JSON.
    throw response.status === TOO_LARGE
      ? new Error('The proxy in front of Tidemark does not let a file this large through.', { cause })
      : new NoAnswerError(`Tidemark is not answering through its proxy (${response.status}).`, { cause });
  })) as { error: string };
  throw response.status === CONFLICT ? new OtherProductError(error) : new Error(error);
}

/** Where the sample data is served, beside the user's own. */
export const SAMPLE_PATH = 'sample/';
export const isBesideOwnData = location.pathname.endsWith(`/${SAMPLE_PATH}`);

/** The arguments for a route with an `:id`. */
export function withId(id: number): { param: { id: string } } {
  return { param: { id: String(id) } };
}

// The API is on this machine: it answers when the network is down, and asking twice gets the same answer.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    mutations: { networkMode: 'always' },
  },
});

/** Fetches again whatever is on screen. A query opts out with `staleTime: 'static'`. */
export function refreshScreens(): Promise<void> {
  return queryClient.invalidateQueries();
}
