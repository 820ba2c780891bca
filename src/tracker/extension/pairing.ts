import { hash, randomBytes } from 'node:crypto';
import { TidemarkError } from '../../error.ts';
import type { PairedBrowser } from '../../store/extension.ts';
import type { Store } from '../../store/store.ts';
import { MINUTE } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';
import { type ExtensionFiles, installFiles } from './files.ts';
import type { PairingInput } from './input.ts';

const CODE_MINUTES = 30;

export type BrowserSummary = Omit<PairedBrowser, 'tokenHash'>;

export interface PairingOffer extends ExtensionFiles {
  /** What to paste into the extension. */
  code: string;
  minutes: number;
  /** The id that the browser will have. */
  browserId: number;
}

function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** Only hashes are stored, so neither a query nor a backup gives a token away. */
function hashOf(secret: string): string {
  return hash('sha256', secret);
}

export function pairedBrowsers({ browsers }: Store): BrowserSummary[] {
  return browsers
    .get()
    .paired.map(({ id, name, pairedAt, seenAt, sites }) => ({ id, name, pairedAt, seenAt, sites }));
}

/** Whether an extension is paired, or is about to be, and so needs a port to call. */
export function hasBrowsers({ browsers }: Store, now: number): boolean {
  const { paired, offer } = browsers.get();
  return paired.length > 0 || (offer !== undefined && now < offer.expiresAt);
}

export function browserWithToken({ browsers }: Store, token: string): PairedBrowser | undefined {
  const given = hashOf(token);
  return browsers.get().paired.find(({ tokenHash }) => tokenHash === given);
}

/** The code also tells the extension where Tidemark is: at `address`, which ends in a slash. */
export function offerPairing({ store, now }: Context, address: string): PairingOffer {
  const secret = newSecret();
  const files = installFiles(store.dataFolder);
  const offer = { codeHash: hashOf(secret), expiresAt: now() + CODE_MINUTES * MINUTE };
  store.transaction(() => store.browsers.change({ offer }));
  const browserId = store.browsers.get().lastId + 1;
  return { ...files, browserId, code: `${address}extension/#${secret}`, minutes: CODE_MINUTES };
}

/** Exchanges the code, once, for a token. */
export function pair({ store, now }: Context, { code, name }: PairingInput): { token: string } {
  const token = newSecret();
  store.transaction(() => {
    const { offer, paired, lastId } = store.browsers.get();
    if (offer?.codeHash !== hashOf(code) || now() >= offer.expiresAt) {
      throw new TidemarkError(
        'failed',
        'This code has been used or has run out, so get a new one in Tidemark.',
      );
    }
    const id = lastId + 1;
    const browser = { id, name, tokenHash: hashOf(token), pairedAt: now(), seenAt: now(), sites: [] };
    store.browsers.change({ lastId: id, paired: [...paired, browser], offer: undefined });
  });
  return { token };
}

export function revoke({ store }: Context, id: number): void {
  store.transaction(() => {
    const { paired } = store.browsers.get();
    if (!paired.some((browser) => browser.id === id))
      throw new TidemarkError('not_found', `There is no paired browser ${id}.`);
    store.browsers.change({ paired: paired.filter((browser) => browser.id !== id) });
  });
}
