import { TidemarkError } from '../error.ts';
import { explainFailure } from './failures.ts';
import { type Limits, within } from './limits.ts';

/** Holds one request to its limits of time and size. */
export class Allowance {
  readonly #url: URL;
  readonly #controller = new AbortController();
  #limits: Limits;
  #timer: NodeJS.Timeout | undefined;

  constructor(url: URL, limits: Limits) {
    this.#url = url;
    this.#limits = limits;
    this.grant(limits);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  grant(limits: Limits): void {
    const message = `${this.#url.host} did not send the page within the limit of ${limits.seconds} seconds.`;
    this.#limits = limits;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#controller.abort(new TidemarkError('limit', message)),
      limits.seconds * 1000,
    );
  }

  async *meter(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      yield* within(() => this.#limits, body);
    } catch (cause) {
      throw explainFailure(this.#url, cause);
    }
  }

  /** Ends the request, if it is still going. */
  release(): void {
    clearTimeout(this.#timer);
    this.#controller.abort();
  }
}
