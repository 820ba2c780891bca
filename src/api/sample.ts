import { Hono } from 'hono';
import type { SampleOptions } from '../demo/history.ts';
import { TidemarkError } from '../error.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';

export type OpenSample = (options: SampleOptions) => Promise<Workspace>;

interface SampleInMaking {
  workspace: Promise<Workspace>;
  cancelling: AbortController;
}

/** The sample data beside the user's own, which is made when it is first asked for. */
export class Sample {
  readonly #open: OpenSample | undefined;
  #making: SampleInMaking | undefined;
  #progress = 0;

  /** POST makes it, and answers when it is there. Meanwhile GET tells the progress, and DELETE cancels. */
  readonly routes = new Hono()
    .post('/', async (c) => c.json({ isReady: (await this.#make()) !== undefined }))
    .get('/', (c) => c.json({ progress: this.#progress }))
    .delete('/', (c) => {
      this.#making?.cancelling.abort();
      return c.json({});
    });

  constructor(open: OpenSample | undefined) {
    this.#open = open;
  }

  /** Undefined unless it has been asked for and could be made. */
  async workspace(): Promise<Workspace | undefined> {
    return this.#making?.workspace.catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#making?.cancelling.abort();
    await (await this.workspace())?.close();
  }

  async #make(): Promise<Workspace | undefined> {
    const { workspace, cancelling } = (this.#making ??= this.#begin());
    try {
      return await workspace;
    } catch (error) {
      this.#making = undefined;
      this.#progress = 0;
      if (cancelling.signal.aborted) return undefined;
      throw error;
    }
  }

  #begin(): SampleInMaking {
    if (!this.#open) throw new TidemarkError('invalid', 'This is the sample data already.');
    const cancelling = new AbortController();
    const onProgress = (share: number): void => void (this.#progress = share);
    return { cancelling, workspace: this.#open({ signal: cancelling.signal, onProgress }) };
  }
}

/** Sample data is thrown away, so nothing of the user's may go into it. */
export function refuseInSample({ isSample }: Workspace, wish: string): void {
  if (isSample)
    throw new TidemarkError('invalid', `This is sample data, which is not kept, so leave it to ${wish}.`);
}
