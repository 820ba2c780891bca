import { TidemarkError } from '../../error.ts';
import type { ProgrammeDetails } from '../../reader/guide/details.ts';
import { MOST_TITLES_SHARING } from '../../reader/guide/fields/row-extras.ts';
import type { Network } from '../../fetch/address-policy.ts';
import { ForbiddenByRobots, HttpError, isAbsent } from '../../fetch/failures.ts';
import { isSameSite } from '../../site.ts';
import type { Programme } from '../../values/programme.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';

/** At a page a second, so that adding a guide stays quick. Later checks carry on where this one stopped. */
const MOST_AT_FIRST_CHECK = 10;
const MOST_PER_CHECK = 120;
const MOST_FAILURES = 3;
const ARGUMENT = /'([^']*)'|"([^"]*)"|([^\s,'")]+)/g;
const CUT_SHORT = /(?:…|\.\.\.)$/;

/** Turns a link such as `javascript:show(123)` into an address, or drops it when no pattern says how. */
export function withAddress(programme: Programme, pattern: string | undefined, pageUrl: string): Programme {
  const { url } = programme;
  if (url === undefined || /^https?:/i.test(url)) return programme;
  const call = url.slice(url.lastIndexOf('(', url.indexOf(')')) + 1, url.indexOf(')'));
  const values = [...call.matchAll(ARGUMENT)].map(([, single, double, bare]) => single ?? double ?? bare!);
  const address = pattern?.replace(/\{([1-9])\}/g, (whole, place: string) => {
    const value = values[Number(place) - 1];
    return value === undefined ? whole : encodeURIComponent(value.toWellFormed()).replaceAll('%2F', '/');
  });
  const parsed = address === undefined || /\{[1-9]\}/.test(address) ? null : URL.parse(address, pageUrl);
  return { ...programme, url: parsed && /^https?:$/.test(parsed.protocol) ? parsed.href : undefined };
}

function lacksDescription({ description }: Programme): boolean {
  return description === undefined || CUT_SHORT.test(description);
}

/** What is to come goes first. A link that several titles share is the page of a channel or a genre. */
function wantedPages(programmes: Programme[], now: number): string[] {
  const hasAired = ({ start, stop }: Programme): number => Number(Date.parse(stop ?? start) < now);
  const linked = programmes
    .filter(({ url }) => url !== undefined)
    .toSorted((a, b) => hasAired(a) - hasAired(b) || Date.parse(a.start) - Date.parse(b.start));
  return [...Map.groupBy(linked, ({ url }) => url!)]
    .filter(([, sharing]) => sharing.every(({ title }) => title === sharing[0]!.title))
    .filter(([, sharing]) => sharing.some(lacksDescription))
    .map(([url]) => url);
}

/** Such a page is not asked for again. */
function isNotToBeHad(error: TidemarkError): boolean {
  return error instanceof ForbiddenByRobots || isAbsent(error);
}

async function* fetchDetails(
  { gate, pool }: Context,
  urls: string[],
  suppliedBy: Network,
): AsyncGenerator<[string, ProgrammeDetails]> {
  let failures = 0;
  for (const url of urls) {
    try {
      const page = await gate.fetch({ url, suppliedBy, isFollowedLink: true });
      yield [url, await pool.run('readDetails', page)];
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      if (isNotToBeHad(error)) yield [url, {}];
      else if (++failures === MOST_FAILURES || (error instanceof HttpError && error.status === 429)) return;
    }
  }
}

/** A text or picture that the pages of several titles share is the site's, or a wall's, and no programme's. */
function findShared(
  programmes: Programme[],
  known: Map<string, ProgrammeDetails>,
  field: 'description' | 'picture',
): Set<string | undefined> {
  const byText = Map.groupBy(programmes, ({ url = '' }) => known.get(url)?.[field]);
  const shared = [...byText].filter(
    ([, group]) => new Set(group.map(({ title }) => title)).size > MOST_TITLES_SHARING,
  );
  return new Set(shared.map(([text]) => text));
}

/**
 * Fetches the pages of programmes that lack a description, each once ever, from the guide's own site only.
 * Returns the way to fill a programme in. A page that fails never fails the check.
 */
export async function detailsFor(
  context: Context,
  target: Target,
  programmes: Programme[],
  { url: guideUrl, network }: { url: string; network: Network },
): Promise<(programme: Programme) => Programme> {
  const { details = true, detailPattern = '' } = target.options.guide ?? {};
  if (!details) return (programme) => programme;
  const { programmePages } = context.store.guide;
  const sites = [guideUrl, target.url, URL.parse(detailPattern, guideUrl)?.href ?? guideUrl];
  const wanted = wantedPages(programmes, context.now()).filter((url) =>
    sites.some((site) => isSameSite(url, site)),
  );
  const known = programmePages.recall(wanted, context.now());
  const most = target.id === undefined && network !== 'loopback' ? MOST_AT_FIRST_CHECK : MOST_PER_CHECK;
  const unknown = wanted.filter((url) => !known.has(url)).slice(0, most);
  for await (const [url, found] of fetchDetails(context, unknown, network)) {
    programmePages.remember(url, found, context.now());
    known.set(url, found);
  }

  const [texts, pictures] = [
    findShared(programmes, known, 'description'),
    findShared(programmes, known, 'picture'),
  ];
  const byPage = Map.groupBy(programmes, ({ url }) => url);
  return (programme) => {
    const found = known.get(programme.url ?? '');
    if (!found) return programme;
    const { episode, season, episodeNumber, episodeTitle, category, categories, description, picture } =
      found;
    // A page that several showings lead to may be their series', and tell of any one episode.
    const isOwn = new Set(byPage.get(programme.url)!.map(({ start }) => start)).size === 1;
    const isFuller = lacksDescription(programme) && !texts.has(description);
    return {
      ...programme,
      ...(isOwn &&
        programme.episode === undefined && {
          episode: episode ?? episodeTitle,
          season: programme.season ?? season,
          episodeNumber,
          episodeTitle: episodeTitle === programme.title ? undefined : episodeTitle,
        }),
      ...(programme.category === undefined && { category, categories }),
      description: (isFuller ? description : undefined) ?? programme.description,
      picture: programme.picture ?? (pictures.has(picture) ? undefined : picture),
      people: programme.people ?? found.people,
      year: programme.year ?? found.year,
      rating: programme.rating ?? found.rating,
    };
  };
}
