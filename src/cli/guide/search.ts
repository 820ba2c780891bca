import type { Command } from 'commander';
import { TidemarkError } from '../../error.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';
import type { GuideQuery } from '../../store/guide/query.ts';
import type { Store } from '../../store/store.ts';
import type { TrackedOffer } from '../../tracker/products/histories.ts';
import type { Listing } from '../../tracker/products/views.ts';
import { formatInstant } from '../../values/zone.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import { withStore } from '../data-access.ts';
import { columns, type CommonOptions, localTime, print } from '../output.ts';
import { listingColumns } from '../products.ts';

const DEFAULT_LIMIT = 100;

export type FilterFlags = Omit<GuideQuery, 'text' | 'titlesOnly' | 'channelIds'> & {
  titles?: boolean;
  channel?: string[];
};

/** A word with a minus excludes, so it must not be taken for an option. */
export function withFilterFlags(command: Command): Command {
  return command
    .argument('[text...]', 'words, "a phrase", -excluded')
    .allowUnknownOption()
    .option('--titles', 'look for the words in titles alone')
    .option('--channel <name>', 'only on this channel; repeatable', repeated)
    .option('--category <name>', 'only in this category')
    .option('--day <date>', 'only on this day, as YYYY-MM-DD')
    .option('--after <time>', 'only what starts at or after this time of day, as 20:00')
    .option('--before <time>', 'only what starts before this time of day')
    .option('--min-minutes <count>', 'only what lasts at least this long', wholeNumber)
    .option('--max-minutes <count>', 'only what lasts at most this long', wholeNumber)
    .option('--timezone <zone>', 'the IANA zone of days and times (default: this machine’s)');
}

/** The shell has taken the quotes off a phrase that stands among other words. */
function textOf(words: string[]): string {
  const misspelt = words.find((word) => /^--[a-z]/.test(word));
  if (misspelt) throw new TidemarkError('invalid', `There is no option ${misspelt}.`);
  if (words.length === 1) return words[0]!;
  return words.map((word) => word.replace(/^(-?)([^"]*\s[^"]*)$/, '$1"$2"')).join(' ');
}

export async function queryOf(store: Store, words: string[], flags: FilterFlags): Promise<GuideQuery> {
  const [{ guideQuery }, { validated }] = await Promise.all([
    import('../../store/guide/query.ts'),
    import('../../validated.ts'),
  ]);
  const channelIds = flags.channel?.flatMap((name) => store.guide.channels.named(name).map(({ id }) => id));
  return validated(guideQuery, { ...flags, text: textOf(words), titlesOnly: flags.titles, channelIds });
}

function programmeRecord(programme: StoredProgramme): object {
  const { start, stop } = programme;
  return {
    ...programme,
    ends: undefined,
    start: formatInstant(start),
    stop: stop === null ? null : formatInstant(stop),
  };
}

function listingRecord({ id, name, best, vendor, url, sourceId }: Listing, offers: TrackedOffer[]): object {
  const { amount, currency, availability } = (
    offers.find((offer) => offer.id === best?.offerId) ?? offers[0]!
  ).latest;
  return { productId: id, sourceId, name, amount, currency, availability, vendor, url };
}

function programmeColumns(programmes: StoredProgramme[], timeZone: string | undefined): string {
  return columns(
    ['Start', 'Channel', 'Title', 'Episode', 'Programme'],
    programmes.map(({ id, start, channel, title, episode }) => [
      localTime(start, timeZone),
      channel,
      title,
      episode,
      id,
    ]),
  );
}

async function search(words: string[], _: unknown, command: Command): Promise<void> {
  const options = command.optsWithGlobals<CommonOptions & FilterFlags & { limit: number }>();
  const { limit } = options;
  const [{ searchGuide }, { listings }, { Histories }] = await Promise.all([
    import('../../tracker/guide/views.ts'),
    import('../../tracker/products/views.ts'),
    import('../../tracker/products/histories.ts'),
  ]);
  const now = Date.now();
  const { programmes, products, records } = await withStore(command, async (store) => {
    const query = await queryOf(store, words, options);
    const { text, timezone: _zone, ...filters } = query;
    const isForGuide = Object.values(filters).some((filter) => filter !== undefined);
    const hits = searchGuide(store, query, now, limit);
    const listed = isForGuide ? [] : listings(store, { text, limit }, now).listings;
    const histories = new Histories(store, now);
    const offers = listed.map((listing) => listingRecord(listing, histories.offersOf(listing.id)));
    return { programmes: hits, products: listed, records: [...hits.map(programmeRecord), ...offers] };
  });
  print(options, records, () => {
    const isCut = programmes.length === limit || products.length === limit;
    const more = isCut ? `These are the first ${limit}; --limit shows more.` : '';
    const parts = [programmeColumns(programmes, options.timezone), listingColumns(products), more];
    return parts.filter(Boolean).join('\n\n') || 'Nothing matches.';
  });
}

export function addSearchCommand(program: Command): void {
  withFilterFlags(program.command('search'))
    .description('search programmes and listings')
    .option('--limit <count>', 'how many of each to show', wholeNumber, DEFAULT_LIMIT)
    .action(search);
}
