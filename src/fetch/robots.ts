import robotsParser from 'robots-parser';
import { DAY } from '../time-units.ts';
import { HttpError } from './failures.ts';

const KEPT_MS = DAY;
const AGENT = 'Tidemark';
/** RFC 9309, 2.5. */
const LONGEST_RULES = 500 * 1024;

interface RobotsRules {
  isDisallowed: (url: string, agent: string) => boolean | undefined;
  getCrawlDelay: (agent: string) => number | undefined;
}

export interface RobotsPermission {
  isAllowed: boolean;
  /** `Crawl-delay`, or 0. */
  delaySeconds: number;
}

const parseRules = robotsParser as unknown as (url: string, text: string) => RobotsRules;

/**
 * One spelling for what may be written plainly or escaped (RFC 9309, 2.2.2). The parser escapes some of these
 * characters in a rule and not in an address, so that the two never match.
 */
function normalize(text: string): string {
  return text.replace(/%[\da-f]{2}|[[\]|^`{}\\']/gi, (written) => {
    if (written.length === 1) return `%${written.charCodeAt(0).toString(16).toUpperCase()}`;
    const character = String.fromCharCode(parseInt(written.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : written;
  });
}

/** Each origin's robots.txt, for the links that Tidemark follows by itself. */
export class Robots {
  readonly #origins = new Map<string, { at: number; rules: Promise<RobotsRules> }>();

  /** Throws if the rules are out of reach, in which case nothing may be followed (RFC 9309, 2.3.1.4). */
  async rule(url: URL, now: number, fetch: (url: string) => Promise<Uint8Array>): Promise<RobotsPermission> {
    let known = this.#origins.get(url.origin);
    if (!known || now - known.at > KEPT_MS) {
      const address = `${url.origin}/robots.txt`;
      const rules = fetch(address).then(
        (body) => parseRules(address, normalize(new TextDecoder().decode(body.subarray(0, LONGEST_RULES)))),
        (error: unknown) => {
          if (error instanceof HttpError && error.status < 500 && error.status !== 429)
            return parseRules(address, '');
          this.#origins.delete(url.origin);
          throw error;
        },
      );
      known = { at: now, rules };
      this.#origins.set(url.origin, known);
    }
    const rules = await known.rules;
    return {
      isAllowed: rules.isDisallowed(url.origin + normalize(url.pathname + url.search), AGENT) !== true,
      delaySeconds: rules.getCrawlDelay(AGENT) ?? 0,
    };
  }
}
