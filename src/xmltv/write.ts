import { TidemarkError } from '../error.ts';
import { type AddressFilter, filterAddresses } from './addresses.ts';
import { channelChildren } from './channel.ts';
import { element, escapeText, expand, formatAttribute, formatChildren, type XmltvElement } from './dtd.ts';
import { episodeParts, formatEpisode, formatNumbering } from './episode.ts';
import { unpackProgramme } from './packed.ts';
import type { XmltvChannel, XmltvProgramme } from './programme.ts';

export interface XmltvListing {
  /** The channel of every programme. Validators object to one that has no programme. */
  channels: Iterable<XmltvChannel>;
  programmes: Iterable<XmltvProgramme>;
  filter?: AddressFilter;
}

const NAMELESS_PROGRAMME = 'Untitled';
const CHUNK_LENGTH = 64 * 1024;

function parent(name: string, children: XmltvElement[]): XmltvElement {
  return { ...element(name), children };
}

function webAddress(address: string = ''): string {
  return /^https?:/i.test(address) ? address : '';
}

/** Media centres take a programme for part of a series only if it has an `xmltv_ns` number. */
function episodeElements(programme: XmltvProgramme): XmltvElement[] {
  const episode = episodeParts(programme);
  const isNumbered = (episode.season ?? episode.number) !== undefined;
  return [
    element('sub-title', episode.name),
    element('episode-num', isNumbered ? formatNumbering(episode) : '', { system: 'xmltv_ns' }),
    element('episode-num', formatEpisode({ ...episode, name: '' }), { system: 'onscreen' }),
  ];
}

/** Of a programme that came from a page. Blank elements are left out when they are written. */
function packFields(programme: XmltvProgramme): string {
  const { title, category = '', categories = [category], people = [], year, rating } = programme;
  const children = [
    element('title', escapeText(title) ? title : NAMELESS_PROGRAMME),
    element('desc', programme.description),
    element('date', year?.toString()),
    ...categories.map((name) => element('category', name)),
    element('icon', '', { src: webAddress(programme.picture) }),
    element('url', webAddress(programme.url)),
    ...episodeElements(programme),
    parent('rating', [element('value', rating)]),
  ];
  const credits = people.map(({ role, name }) => element(role, name));
  if (credits.length > 0) children.push(parent('credits', credits));
  if (programme.isRepeat) children.push(element('previously-shown'));
  if (programme.isNew) children.push(element('new'));
  return `>${formatChildren(parent('programme', children))}`;
}

/** An XMLTV document in pieces, to be written as UTF-8. Programmes are taken one at a time. */
export function* writeXmltv({ channels, programmes, filter }: XmltvListing): Generator<string> {
  const filtered = (children: string): string => (filter ? filterAddresses(children, filter) : children);
  let chunk =
    '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE tv SYSTEM "xmltv.dtd">\n<tv generator-info-name="Tidemark">\n';
  const ids = new Set<string>();
  for (const channel of channels) {
    if (ids.has(channel.id)) continue;
    ids.add(channel.id);
    chunk += `  <channel${formatAttribute('id', channel.id)}>${filtered(channelChildren(channel))}\n  </channel>\n`;
  }

  for (const programme of programmes) {
    if (!ids.has(programme.channelId)) {
      throw new TidemarkError(
        'invalid',
        `The channel "${programme.channelId}" is not among those to be written.`,
      );
    }
    chunk += unpackProgramme(filtered(expand(programme.xmltv ?? packFields(programme))), programme);
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}</tv>\n`;
}
