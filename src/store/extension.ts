import type { Settings } from './settings.ts';

/** A browser whose extension has been paired. */
export interface PairedBrowser {
  id: number;
  name: string;
  tokenHash: string;
  pairedAt: number;
  /** When it last asked for work, to within some minutes. */
  seenAt: number;
  /** The host names that its user lets it check. `*` is any, and `*.shop.example` takes in subdomains. */
  sites: string[];
}

export interface Pairings {
  /** No id is used twice, so an old command cannot revoke a newer browser. */
  lastId: number;
  paired: PairedBrowser[];
  /** The one code that can be exchanged for a token. */
  offer?: { codeHash: string; expiresAt: number };
}

const SETTING = 'browsers';

/** They are one setting, which a restore keeps and an export leaves out, as with the app's own token. */
export class Browsers {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get(): Pairings {
    return this.#settings.get<Pairings>(SETTING) ?? { lastId: 0, paired: [] };
  }

  /** Call it in a transaction. */
  change(changes: Partial<Pairings>): void {
    this.#settings.set(SETTING, { ...this.get(), ...changes });
  }
}
