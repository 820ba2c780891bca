import { fold } from '../../text/tidy.ts';
import { channelKey } from './channel-key.ts';

/** What a playlist says of one stream, without its address. */
export interface PlaylistEntry {
  name: string;
  tvgId: string | null;
  tvgName: string | null;
  number: string | null;
}

/** A channel, with every id and name that the user and its sources give it. */
export interface ChannelNames {
  id: number;
  ids: string[];
  names: string[];
}

export interface EntryMatch {
  channelId: number | null;
  by: 'tvg-id' | 'tvg-name' | 'name' | 'choice' | null;
}

const NO_MATCH: EntryMatch = { channelId: null, by: null };
/** As in "UK: North", "UK | North", "|UK| North" and "[UK] North". */
const COUNTRY_PREFIX =
  /^(?:[|[(] ?([A-Z]{2}|USA|GER|VIP) ?[|\])]|([A-Z]{2}|USA|GER|VIP)(?: ?[:|]| -)) ?(?=\S)/;
/** A country in an id, as in "North.uk" and "North.uk@London". */
const COUNTRY_SUFFIX = /\.([a-z]{2})(?:@.*)?$/i;
const SAME_COUNTRIES: Record<string, string> = { gb: 'uk', usa: 'us', ger: 'de' };
const NO_COUNTRIES = new Set(['tv', 'hd', 'sd', 'en', 'vip']);
/** What tells one stream of a channel from another. A region or "+1" makes another channel, and stays. */
const STREAM_NOTE =
  /[[(](?:\d+[pi]|backup|[fu]?hd|sd|4k|hevc|geo-blocked|not 24\/7)[\])]|(?<=\S )(?:[fu]?hd|sd|4k|hevc|h\.?26[45]|\d{3,4}[pi]|\d\d ?fps|raw|backup)(?= |$)/gi;
const QUALITY_SUFFIX = /@[fu]?[sh]d$/i;

/** What a player looks for in the guide. */
export function playerId({ tvgId, tvgName, name }: PlaylistEntry): string {
  return tvgId ?? tvgName ?? name;
}

/** Players compare ids ignoring case. */
export function playerKey(entry: PlaylistEntry): string {
  return playerId(entry).toLowerCase();
}

function bareKey(name: string): string {
  return channelKey(name.normalize('NFKC').replace(COUNTRY_PREFIX, '').replace(STREAM_NOTE, ''));
}

function countryOf(names: string[], ids: string[]): string | undefined {
  const found = [
    ...names.map((name) => COUNTRY_PREFIX.exec(name)),
    ...ids.map((id) => COUNTRY_SUFFIX.exec(id)),
  ]
    .map((match) => (match?.[1] ?? match?.[2])?.toLowerCase())
    .map((code) => code && (SAME_COUNTRIES[code] ?? code));
  return found.find((code) => code && !NO_COUNTRIES.has(code));
}

function entryCountry({ name, tvgId }: PlaylistEntry): string | undefined {
  return countryOf([name], tvgId ? [tvgId] : []);
}

/** Finds the one channel that has a text, by the first of the spellings under which any has it. */
function finder(
  channels: ChannelNames[],
  field: 'ids' | 'names',
  spellings: ((text: string) => string)[],
): (text: string | null, fits?: (channel: ChannelNames) => boolean) => number | undefined {
  const all = channels.flatMap((channel) => [...new Set(channel[field])].map((text) => ({ channel, text })));
  const indexes = spellings.map((spell) => ({ spell, index: Map.groupBy(all, ({ text }) => spell(text)) }));
  return (text, fits = () => true) => {
    for (const { spell, index } of indexes) {
      const key = text && spell(text);
      const found = new Set(
        key
          ? index
              .get(key)
              ?.map(({ channel }) => channel)
              .filter(fits)
          : [],
      );
      if (found.size > 0) return found.size === 1 ? [...found][0]!.id : undefined;
    }
    return undefined;
  };
}

/** The channel of each `playerKey`. Where several could be meant there is none, as no guide is better than a wrong one. */
export function matchEntries(entries: PlaylistEntry[], channels: ChannelNames[]): Map<string, EntryMatch> {
  const byId = finder(channels, 'ids', [(id) => id, (id) => id.toLowerCase().replace(QUALITY_SUFFIX, '')]);
  const byName = finder(channels, 'names', [fold, channelKey, bareKey]);
  const countries = new Map(channels.map(({ id, names, ids }) => [id, countryOf(names, ids)]));

  const matchByName = (entry: PlaylistEntry): EntryMatch => {
    const country = entryCountry(entry);
    const fits = ({ id }: ChannelNames): boolean => !country || (countries.get(id) ?? country) === country;
    const [byTvgName, byOwnName] = [byName(entry.tvgName, fits), byName(entry.name, fits)];
    if (byTvgName !== undefined) return { channelId: byTvgName, by: 'tvg-name' };
    return byOwnName === undefined ? NO_MATCH : { channelId: byOwnName, by: 'name' };
  };
  const matchGroup = (group: PlaylistEntry[]): EntryMatch => {
    const { tvgId } = group[0]!;
    const channelId = byId(tvgId);
    // Anyone may call a channel "101", so there a name counts for more.
    if (channelId !== undefined && /\D/.test(tvgId!)) return { channelId, by: 'tvg-id' };
    const named = group.map(matchByName).filter(({ by }) => by !== null);
    // Some playlists give one id, such as "dummy", to all that have no guide.
    const isAgreed =
      named.length >= group.length / 2 && new Set(named.map((match) => match.channelId)).size === 1;
    if (isAgreed && named[0]!.channelId !== channelId) return named[0]!;
    return channelId === undefined ? NO_MATCH : { channelId, by: 'tvg-id' };
  };

  const groups = [...Map.groupBy(entries, playerKey)].map(([key, group]) => ({
    key,
    country: entryCountry(group[0]!),
    match: matchGroup(group),
  }));
  // "UK: North" and "US: North" cannot both be a North whose country is not known.
  const claims = Map.groupBy(
    groups.filter(({ country }) => country),
    ({ match }) => match.channelId,
  );
  const disputed = new Set(
    [...claims].flatMap(([id, claim]) =>
      claim.some(({ country }) => country !== claim[0]!.country) ? [id] : [],
    ),
  );
  return new Map(
    groups.map(({ key, country, match }) => {
      const isDoubtful =
        match.by !== 'tvg-id' && country && disputed.has(match.channelId) && !countries.get(match.channelId!);
      return [key, isDoubtful ? NO_MATCH : match];
    }),
  );
}
