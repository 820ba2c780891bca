import { type ClientResponse, hc } from 'hono/client';
import type { ExtensionApi } from '../src/api/extension.ts';

export type Client = ReturnType<typeof hc<ExtensionApi>>;

export interface Pairing {
  address: string;
  token: string;
}

/** Tidemark has revoked this browser's token. */
export class UnpairedError extends Error {}

const UNAUTHORIZED = 401;

export function clientOf({ address, token }: Pairing): Client {
  // A redirect would take the page to an address that the user never saw.
  const init = { redirect: 'error', credentials: 'omit' } as const;
  return hc<ExtensionApi>(address, { headers: { authorization: `Bearer ${token}` }, init });
}

export async function storedPairing(): Promise<Pairing | undefined> {
  return (await chrome.storage.local.get<{ pairing?: Pairing }>('pairing')).pairing;
}

/** The data of an answer. A failure is thrown as one sentence. */
export async function unwrap<Data>(request: Promise<ClientResponse<Data, number, 'json'>>): Promise<Data> {
  const response = await request.catch((cause: unknown) => {
    throw new Error('Tidemark is not answering, so check that it is running.', { cause });
  });
  if (response.ok) return (await response.json()) as Data;
  const { error = `Tidemark’s address answered ${response.status}.` } = (await response
    .json()
    .catch(() => ({}))) as { error?: string };
  throw response.status === UNAUTHORIZED ? new UnpairedError(error) : new Error(error);
}
