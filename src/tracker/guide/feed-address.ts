import { randomBytes } from 'node:crypto';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';

const SECRET_SETTING = 'feedSecret';
const NETWORK_SETTING = 'feedOnNetwork';
const SECRET_BYTES = 16;

/** Undefined until the user has asked for the feed's address. */
export function storedFeedSecret(store: Store): string | undefined {
  return store.settings.get<string>(SECRET_SETTING);
}

/** The secret in the XMLTV feed's address. Renewing it shuts out whoever has the old one. */
export function feedSecret({ store }: Context, renew: boolean = false): string {
  const make = (): string => randomBytes(SECRET_BYTES).toString('hex');
  if (renew) store.settings.set(SECRET_SETTING, make());
  return storedFeedSecret(store) ?? store.settings.ensure(SECRET_SETTING, make);
}

export function feedPath(secret: string): string {
  return `/feed/${secret}/guide.xml`;
}

/** Whether the desktop app offers the feed to the local network. */
export function isFeedOnNetwork(store: Store): boolean {
  return store.settings.get<boolean>(NETWORK_SETTING) ?? false;
}

export function setFeedOnNetwork({ store }: Context, isOn: boolean): void {
  store.settings.set(NETWORK_SETTING, isOn);
}
