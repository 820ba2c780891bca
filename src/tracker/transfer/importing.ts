import type { Context } from '../runtime/context.ts';
import type { Progress } from '../runtime/progress.ts';
import { parseAddress } from '../../fetch/address.ts';
import { TidemarkError } from '../../error.ts';
import type { ImportChoices } from './import-choices.ts';

const LOOKUPS_AT_ONCE = 32;

export const LOCAL_REFUSED =
  'Its address is on this machine or your local network, and you have not allowed that.';

/** One import of one file. */
export class Importing {
  readonly choices: ImportChoices;
  readonly progress: Progress;
  /** What could not be carried over, of the file as a whole. */
  readonly notes: string[] = [];
  /** The hosts on this machine or the local network that the file would have Tidemark ask. */
  readonly localHosts = new Set<string>();
  readonly #context: Context;
  readonly #known = new Map<string, Promise<boolean>>();

  constructor(context: Context, choices: ImportChoices, progress: Progress) {
    this.#context = context;
    this.choices = choices;
    this.progress = progress;
  }

  get dryRun(): boolean {
    return this.choices.dryRun === true;
  }

  /** Those of some addresses that lead to the local network now. It looks up names, and asks no host. */
  async findLocal(addresses: string[]): Promise<Set<string>> {
    const local = new Set<string>();
    for (let first = 0; first < addresses.length; first += LOOKUPS_AT_ONCE) {
      if (this.progress.isCancelled) break;
      const batch = addresses.slice(first, first + LOOKUPS_AT_ONCE);
      const answers = await Promise.all(batch.map((address) => this.#isLocal(address).catch(asPublic)));
      for (const address of batch.filter((_, index) => answers[index])) local.add(address);
    }
    return local;
  }

  async #isLocal(address: string): Promise<boolean> {
    const { host, origin } = parseAddress(address);
    if (!this.#known.has(host))
      this.#known.set(
        host,
        this.#context.gate.networkOf(origin).then((network) => network !== 'public'),
      );
    const isLocal = await this.#known.get(host)!;
    if (isLocal) this.localHosts.add(host);
    return isLocal;
  }
}

/** An address that leads nowhere now is held to the public internet, wherever it may lead later. */
function asPublic(error: unknown): boolean {
  if (error instanceof TidemarkError) return false;
  throw error;
}
