import { Hono } from 'hono';
import type { SampleOptions } from '../demo/history.ts';
import { TidemarkError } from '../error.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';

export type OpenSample = (making: SampleOptions) => Promise<Workspace>;

interface SampleStart {
  workspace: Promise<Workspace>;
  cancelling: AbortController;
}

/** The sample data beside the user's own, which is made when it is first asked for. */
export class Sample {
  readonly #open: OpenSample | undefined;
  #attempt: SampleStart | undefined;
  #progress = 0;

  /** POST makes it, and answers when it is there. Meanwhile GET tells the progress, and DELETE cancels. */
  readonly routes = new Hono()
    .post('/', async (c) => c.json({ isReady: (await this.#make()) !== undefined }))
    .get('/', (c) => c.json({ progress: this.#progress }))
    .delete('/', (c) => {
      this.#attempt?.cancelling.abort();
      return c.json({});
    });

  constructor(open: OpenSample | undefined) {
    this.#open = open;
  }

  /** Undefined unless it has been asked for and could be made. */
  async workspace(): Promise<Workspace | undefined> {
    return this.#attempt?.workspace.catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#attempt?.cancelling.abort();
    await (await this.workspace())?.close();
  }

  async #make(): Promise<Workspace | undefined> {
    const { workspace, cancelling } = (this.#attempt ??= this.#begin());
    try {
      return await workspace;
    } catch (error) {
      this.#attempt = undefined;
      this.#progress = 0;
      if (cancelling.signal.aborted) return undefined;
      throw error;
    }
  }

  #begin(): SampleStart {
    if (!this.#open) throw new TidemarkError('invalid', 'This is the sample data already.');
    const cancelling = new AbortController();
    const onProgress = (share: number): void => void (this.#progress = share);
    return { cancelling, workspace: this.#open({ signal: cancelling.signal, onProgress }) };
  }
}
