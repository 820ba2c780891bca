import { randomBytes, timingSafeEqual } from 'node:crypto';
import type { Store } from '../store/store.ts';

const SETTING = 'token';
const TOKEN_BYTES = 24;

function newSealedToken({ secrets }: Store): string {
  return secrets.seal(randomBytes(TOKEN_BYTES).toString('hex'));
}

/** It lasts from one run to the next, so that a bookmark keeps working. */
export function tokenOf(store: Store): string {
  const { settings, secrets } = store;
  const sealed = settings.get<string>(SETTING) ?? settings.ensure(SETTING, () => newSealedToken(store));
  // Without its key another stands in, and the old address works again once the key is back.
  return secrets.tryUnseal(sealed) ?? secrets.derive(SETTING).slice(0, 2 * TOKEN_BYTES);
}

/** Compares in constant time, so that the time taken tells nothing of the secret. */
export function isSecret(given: string, secret: string | undefined): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(secret ?? '')];
  return secret !== undefined && one.length === other.length && timingSafeEqual(one, other);
}

/** A server takes the new token when it next starts. */
export function renewToken(store: Store): void {
  store.settings.set(SETTING, newSealedToken(store));
}
