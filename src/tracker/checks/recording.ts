import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Visit } from './outcome.ts';

/** What is to be stored of a check that is trusted, be it new or past. */
export interface Recording {
  source: Source;
  check: Check;
  visit: Visit;
  /** The keys of offers whose prices wait to be confirmed. */
  heldKeys: ReadonlySet<string>;
}
