import { TidemarkError } from '../error.ts';
import { formatEpisode, formatNumbering, parseEpisode } from './episode.ts';
import type { XmltvChannel, XmltvProgramme } from './programme.ts';
import { formatTime } from './time.ts';

export interface XmltvListing {
  /** The channel of every programme. Validators object to one that has no programme. */
  channels: Iterable<XmltvChannel>;
  programmes: Iterable<XmltvProgramme>;
}

const NAMELESS_PROGRAMME = 'Untitled';
const CHUNK_LENGTH = 64 * 1024;

/** What XML 1.0 forbids, and the C1 controls, which XMLTV's validator takes for a wrong encoding. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;
/** Written out, the replacement character is taken for a wrong encoding too, and so is "ï¿½". */
const ESCAPED = /[&<>\ufffd½]/g;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escapeText(text: string): string {
  return text
    .replace(FORBIDDEN, '')
    .replace(ESCAPED, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`)
    .trim();
}

/** Nothing for blank text, which validators refuse. */
function element(tag: string, text: string | undefined, attributes: string = ''): string {
  const escaped = text ? escapeText(text) : '';
  return escaped === '' ? '' : `    <${tag}${attributes}>${escaped}</${tag}>\n`;
}

function attribute(name: string, value: string): string {
  return ` ${name}="${escapeText(value).replaceAll('"', '&quot;')}"`;
}

/** The order of the children is fixed by xmltv.dtd. */
function programmeElement(programme: XmltvProgramme): string {
  const stop = programme.stop === null ? '' : ` stop="${formatTime(programme.stop)}"`;
  const episode = parseEpisode(programme.episode ?? '');
  const numbers =
    episode.number === undefined
      ? ''
      : element('episode-num', formatNumbering(episode), ' system="xmltv_ns"') +
        element('episode-num', formatEpisode({ ...episode, name: '' }), ' system="onscreen"');
  return [
    `  <programme start="${formatTime(programme.start)}"${stop}${attribute('channel', programme.channelId)}>\n`,
    element('title', programme.title) || element('title', NAMELESS_PROGRAMME),
    element('sub-title', episode.name),
    element('desc', programme.description),
    element('category', programme.category),
    element('url', /^https?:/i.test(programme.url ?? '') ? programme.url : undefined),
    numbers,
    '  </programme>\n',
  ].join('');
}

/** An XMLTV document in pieces, to be written as UTF-8. Programmes are taken one at a time. */
export function* writeXmltv({ channels, programmes }: XmltvListing): Generator<string> {
  let chunk =
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE tv SYSTEM "xmltv.dtd">\n<tv generator-info-name="Tidemark">\n';
  const ids = new Set<string>();
  for (const { id, name } of channels) {
    if (ids.has(id)) continue;
    ids.add(id);
    const displayName = element('display-name', name) || element('display-name', id);
    chunk += `  <channel${attribute('id', id)}>\n${displayName}  </channel>\n`;
  }

  for (const programme of programmes) {
    if (!ids.has(programme.channelId)) {
      throw new TidemarkError(
        'invalid',
        `The channel "${programme.channelId}" is not among those to be written.`,
      );
    }
    chunk += programmeElement(programme);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}</tv>\n`;
}
