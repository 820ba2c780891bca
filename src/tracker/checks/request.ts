import type { Kind } from '../../reader/kinds.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { SourceOptions } from '../../store/source-options.ts';
import type { UserBrowser } from '../../store/sources.ts';
import type { RequestSettings } from '../../store/request-settings.ts';

/** What to fetch and how to read it. With no recipe, the page is learned. */
export interface Target {
  /** Absent until the source is added. */
  id?: number;
  url: string;
  kind?: Kind;
  timezone: string | null;
  options: SourceOptions;
  recipe?: Recipe;
  /** For learning: what the user has said that the prices are in. */
  currency?: string;
  /** A reading that is less sure than this is held. */
  leastConfidence: number;
}

/** A target, and how to ask for it. */
export interface CheckRequest extends Target {
  request: RequestSettings;
  /** Whether a person asked for it just now, as opposed to the schedule. */
  isAskedFor: boolean;
  signal?: AbortSignal;
  /** If set, the user's browser loads the pages, where one is at hand. */
  userBrowser?: UserBrowser | null;
}
