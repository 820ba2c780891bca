import { setTimeout as delay } from 'node:timers/promises';
import type { Tab } from './tab.ts';

const POLL_MS = 100;
/** A page has settled when it has had no request open and no change of text for this long. */
const QUIET_MS = 700;
/** Some pages poll or tick for ever, and are read as they are. */
const LONGEST_SETTLING_MS = 10_000;
const DATA_TYPES = ['Document', 'Script', 'XHR', 'Fetch'];
/** Past a list's end some servers answer 404, so that is no failure. */
const FAILED_STATUS = /^(?:5..|40[138]|429)$/;

interface NetworkEvent {
  requestId: string;
  type?: string;
  request?: { url: string };
  response?: { status: number };
  canceled?: boolean;
}

/** A request for a frame, a script or data. */
export interface DataRequest {
  url: string;
  state: 'open' | 'answered' | 'failed';
}

/** The source text that calls an in-page function. */
export function callOf<Given extends unknown[]>(
  inPage: (...given: Given) => unknown,
  ...given: Given
): string {
  return `(${inPage.toString()})(...${JSON.stringify(given)})`;
}

/** A tab's page, and what it asks of the network. */
export class WatchedPage {
  readonly tab: Tab;
  readonly #requests = new Map<string, DataRequest>();
  #gotData = false;

  constructor(tab: Tab) {
    this.tab = tab;
    const end = (requestId: string, hasFailed: boolean): void => {
      const request = this.#requests.get(requestId);
      if (request && request.state !== 'failed') request.state = hasFailed ? 'failed' : 'answered';
    };
    tab.on<NetworkEvent>('Network.requestWillBeSent', ({ requestId, type = '', request }) => {
      if (DATA_TYPES.includes(type)) this.#requests.set(requestId, { url: request!.url, state: 'open' });
    });
    // A body that no script reads never counts as finished, so its headers end the wait.
    tab.on<NetworkEvent>('Network.responseReceived', ({ requestId, response }) =>
      end(requestId, FAILED_STATUS.test(String(response!.status))),
    );
    tab.on<NetworkEvent>('Network.loadingFailed', ({ requestId, canceled }) => end(requestId, !canceled));
    tab.on('Network.dataReceived', () => (this.#gotData = true));
  }

  /** Undefined while the page moves on to another. */
  async evaluate<Value>(expression: string): Promise<Value | undefined> {
    const parameters = { expression, returnByValue: true, awaitPromise: true };
    const answer = await this.tab
      .send<{ result: { value?: Value } }>('Runtime.evaluate', parameters)
      .catch(() => undefined);
    return answer?.result.value;
  }

  /** Does something to the page and waits for it to settle. Gives the requests that it made meanwhile. */
  async settleAfter(action: () => Promise<unknown>): Promise<DataRequest[]> {
    this.#requests.clear();
    await action();
    const start = performance.now();
    let quietSince = start;
    let lastState: string | undefined;
    while (!this.tab.isClosed()) {
      await delay(POLL_MS);
      const state = await this.evaluate<string>(
        `document.readyState === 'loading' ? undefined : location.href + document.documentElement.textContent.length`,
      );
      const now = performance.now();
      const isBusy = this.#gotData || this.#requests.values().some((request) => request.state === 'open');
      if (isBusy || state === undefined || state !== lastState) quietSince = now;
      if (state !== undefined && (now - quietSince >= QUIET_MS || now - start >= LONGEST_SETTLING_MS)) break;
      [lastState, this.#gotData] = [state, false];
    }
    return [...this.#requests.values()];
  }
}
