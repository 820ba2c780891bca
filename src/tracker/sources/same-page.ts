import { isDeepStrictEqual } from 'node:util';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import type { CheckRequest } from '../checks/attempt.ts';
import type { SourceOptions } from './input.ts';
import { openRequestOf } from './request-settings.ts';

/** Parameters that only say how a visitor came. Any other might choose what the page shows. */
const REFERRAL =
  /^(?:(?:utm|mc|mtm|pk|hsa|gad)_\w+|[a-z]{1,4}clid|[gw]braid|srsltid|igshid|_ga|_gl|ref_?|referr?er)=/i;
/** A fragment is a place in the page, unless it is a script's route or chooses a variant. */
const CHOOSING_FRAGMENT = /^#(?:[/!]|(?!:~:).*=)/;

/** What decides which page an address gives: its path, its parameters in any order, and perhaps its fragment. */
function identify(url: string): { path: string; parameters: string[]; fragment: string } {
  const { origin, pathname, search, hash } = new URL(url);
  const parameters = search.slice(1).split('&');
  return {
    path: origin + pathname,
    parameters: parameters.filter((each) => each !== '' && !REFERRAL.test(each)).sort(),
    fragment: CHOOSING_FRAGMENT.test(hash) ? hash : '',
  };
}

export function isSamePage(one: string, other: string): boolean {
  return isDeepStrictEqual(identify(one), identify(other));
}

function choicesOf({ hints, guide }: SourceOptions, body: string | undefined): unknown {
  return JSON.parse(JSON.stringify({ hints, guide, body }));
}

/** The source, removed or not, that already does what is asked. One page can be tracked for several values. */
export function twinOf(store: Store, { url, kind, options, request }: CheckRequest): Source | undefined {
  const { path, parameters } = identify(url);
  const [longest = ''] = parameters.toSorted((one, other) => other.length - one.length);
  return store.sources.under(path, longest).find((source) => {
    if ((kind ?? source.kind) !== source.kind || !isSamePage(url, source.url)) return false;
    const { body } = openRequestOf(store, source.id) ?? request;
    return isDeepStrictEqual(choicesOf(source.options, body), choicesOf(options, request.body));
  });
}
