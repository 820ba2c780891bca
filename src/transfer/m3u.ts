import { TidemarkError } from '../error.ts';
import { decode } from '../markup/decode.ts';
import type { PlaylistEntry } from '../store/guide/playlist-matching.ts';
import { tidy } from '../text/tidy.ts';

// Reads what an M3U playlist says of its channels. Its addresses hold passwords, so none is returned or quoted.

export interface PlaylistFile {
  entries: PlaylistEntry[];
  /** How many films and episodes on demand were left out. */
  videoCount: number;
}

const MOST_MEGABYTES = 200;
const MOST_ENTRIES = 100_000;
const LONGEST_TEXT = 300;
/** A logo may be written out in the line, as a data: address. */
const LONGEST_LINE = 200_000;
const ENTRY = /#EXTINF\s*:/i;
const DURATION = /^\s*-?[\d.]*/;
/** A quote inside a value is one that no space, comma or further attribute follows. */
const ATTRIBUTE =
  /[\s,]*(?:[a-z]+ +(?=tvg-))?([a-z][\w-]*)\s*=\s*(?:["“](.{0,600}?)["”](?=\s*(?:,|$|[\w-]{1,40}\s*=))|"([^"]*)"|'(.{0,600}?)'(?=[\s,]|$)|([^\s,]*))/iy;
/** From the word that holds an address on, as some files have the stream on the line of the name. */
const ADDRESS =
  /(?:\b(?:https?|rt[a-z]{1,4}|udp|mmsh?|srt|plugin|pipe|acestream)|(?<![a-z])[a-z]+):\/\/.*|(?<!\S)\S*(?:\?\w+=|:\d{2,5}\/).*/i;
/** Where the commonest IPTV servers keep what is on demand. */
const VIDEO = /\/(?:movie|series)\/[^/\s]+\/[^/\s]+\/\d+\.\w+\s*$/m;
const PLAYER_MARKUP = /\[\/?(?:COLOR|B|I)\b[^\]]{0,20}\]/gi;

/** Markup and archives are never one, whatever they are called or hold. */
export function isPlaylist(name: string, opening: Uint8Array): boolean {
  const text = decode(opening);
  if (/^\s*<|^PK\p{Cc}|^\p{Cc}(?<!\s)|^.7zXZ/u.test(text)) return false;
  return /\.m3u8?$/i.test(name) || /^\s*#EXT(?:M3U|INF)/im.test(text);
}

/** A download may be named after its address, as in "get.php?username=ann&password=…". */
export function playlistName(fileName: string): string {
  return fileName.replace(/(?:[?@&]|%3F|_(?=username=))\w+(?:=|%3D).*/is, '') || 'playlist';
}

function cleaned(text: string | undefined): string | null {
  return tidy((text ?? '').slice(0, LONGEST_TEXT).replace(ADDRESS, '').replace(PLAYER_MARKUP, '')) || null;
}

/** From the line after "#EXTINF:", as in `-1 tvg-id="north.example" group-title="News, UK",North`. */
function parseEntry(line: string): PlaylistEntry | undefined {
  const attributes = new Map<string, string | undefined>();
  let end = DURATION.exec(line)![0].length;
  for (;;) {
    ATTRIBUTE.lastIndex = end;
    const [whole, attribute, ...values] = ATTRIBUTE.exec(line) ?? [];
    // After a comma, "E=M6" is a name.
    if (!whole || (/^\s*,/.test(whole) && !attribute!.includes('-'))) break;
    attributes.set(
      attribute!.toLowerCase(),
      values.find((value) => value !== undefined),
    );
    end += whole.length;
  }
  const tvgId = cleaned(attributes.get('tvg-id') ?? attributes.get('channel-id'));
  const tvgName = cleaned(attributes.get('tvg-name'));
  const number = cleaned(attributes.get('tvg-chno') ?? attributes.get('channel-number'));
  const rest = line.slice(end);
  // What stands before the comma is an attribute that could not be read, and may be a secret.
  const name =
    cleaned(
      /^\s*,/.test(rest) || !/["=]/.test(rest)
        ? rest.slice(rest.indexOf(',') + 1)
        : /,([^,"=]*)$/.exec(rest)?.[1],
    ) ??
    tvgName ??
    tvgId;
  return name === null
    ? undefined
    : { name, tvgId, tvgName, number: number && /^\d+(?:\.\d+)?$/.test(number) ? number : null };
}

export function parsePlaylist(text: string, name: string): PlaylistFile {
  if (/^#EXT-X-(?:TARGETDURATION|STREAM-INF)/m.test(text) && !/\btvg-/i.test(text)) {
    throw new TidemarkError('failed', `${name} is one stream’s own playlist, and not a list of channels.`);
  }
  const file: PlaylistFile = { entries: [], videoCount: 0 };
  for (const part of text.split(ENTRY).slice(1)) {
    const lines = part.slice(0, LONGEST_LINE);
    if (VIDEO.test(lines)) {
      file.videoCount++;
      continue;
    }
    const entry = parseEntry(lines.split(/[\r\n]/, 1)[0]!);
    if (entry && file.entries.push(entry) > MOST_ENTRIES) {
      throw new TidemarkError('limit', `${name} has more than the limit of ${MOST_ENTRIES} channels.`);
    }
  }
  if (file.entries.length > 0) return file;
  throw new TidemarkError(
    'failed',
    `${name} names no channels. An M3U playlist has a line that begins with #EXTINF for each.`,
  );
}

export async function readPlaylist(chunks: AsyncIterable<Uint8Array>, name: string): Promise<PlaylistFile> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * 2 ** 20) {
      throw new TidemarkError('limit', `${name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
    }
    parts.push(chunk);
  }
  return parsePlaylist(decode(Buffer.concat(parts)), name);
}
