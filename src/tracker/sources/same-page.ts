import { isDeepStrictEqual } from 'node:util';
import type { Reading } from '../../reader/reading.ts';
import type { SourceOptions } from '../../store/source-options.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import type { CheckRequest } from '../checks/request.ts';
import { openRequestOf } from '../../store/request-settings.ts';
import { heldVariantId } from './variants.ts';

/** Parameters that only say how a visitor came. Any other might choose what the page shows. */
const REFERRAL =
  /^(?:(?:utm|mtm|hsa|gad)_\w+|pk_(?:campaign|kwd|source|medium|content|cid)|mc_[ce]id|[a-z]{1,4}clid|[gw]braid|srsltid|igshid|_g[al]|ref_)=/i;
/** A fragment is a place in the page, unless it is a script's route or chooses a variant. */
const CHOOSING_FRAGMENT = /^#(?:[/!]|(?!:~:).*=)/;
const NAMES_VARIANT = /^(?:varia\w+|sku)=/i;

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
  // One source holds all the channels and days that are chosen of a site.
  const { pages: _pages, days: _days, siteZone: _zone, ...rest } = guide ?? {};
  return JSON.parse(JSON.stringify({ hints, guide: rest, body }));
}

/** The source that holds the same variant of the same page, whether a name, an id or its address chose it. */
function holderOf(store: Store, { url, request }: CheckRequest, reading: Reading): Source | undefined {
  const held = heldVariantId(reading);
  if (held === undefined) return undefined;
  const ids = new Set(reading.variants?.map(({ id }) => id));
  const pageOf = (address: string): unknown => {
    const { path, parameters, fragment } = identify(address);
    return [
      path,
      /^#\d+=/.test(fragment) ? '' : fragment,
      parameters.filter((each) => !(NAMES_VARIANT.test(each) && ids.has(each.split('=')[1]!))),
    ];
  };
  return store.sources
    .under(identify(url).path, '')
    .filter((source) => source.kind === 'price' && isDeepStrictEqual(pageOf(source.url), pageOf(url)))
    .find(
      ({ id }) =>
        heldVariantId(store.recipes.current(id)) === held && openRequestOf(store, id)?.body === request.body,
    );
}

/** The source, removed or not, that already does what is asked. One page can be tracked for several values. */
export function twinOf(store: Store, checkRequest: CheckRequest, reading?: Reading): Source | undefined {
  const holder = reading && holderOf(store, checkRequest, reading);
  if (holder) return holder;
  const { url, kind, options, request } = checkRequest;
  const { path, parameters } = identify(url);
  const [longest = ''] = parameters.toSorted((one, other) => other.length - one.length);
  const there = store.sources
    .under(path, longest)
    .filter((source) => (kind ?? source.kind) === source.kind && isSamePage(url, source.url));
  const asks = (source: Source, hints: SourceOptions['hints']): boolean => {
    const { body } = openRequestOf(store, source.id) ?? request;
    return isDeepStrictEqual(choicesOf({ ...source.options, hints }, body), choicesOf(options, request.body));
  };
  // Whoever pastes a removed source's address does not pick its value again.
  const [only] = there.length === 1 && !store.sources.find(there[0]!.id) ? there : [];
  return (
    there.find((source) => asks(source, source.options.hints)) ??
    (only && asks(only, undefined) ? only : undefined)
  );
}
