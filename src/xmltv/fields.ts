// What Tidemark shows and searches, from the elements of a programme.
import { HOUR, MINUTE } from '../time-units.ts';
import { ROLES, type XmltvElement } from './dtd.ts';
import { episodeIdOf, formatEpisode, parseEpisode, parseNumbering } from './episode.ts';
import { packProgramme } from './packed.ts';
import type { Unreadable, XmltvProgramme } from './programme.ts';
import { lacksOffset, parseTime } from './time.ts';

const UNTIDY_SPACE = /\s{2,}|[\t\n\r]/g;
const WEB_ADDRESS = /^https?:/i;
const UNIT_LENGTHS = new Map([
  ['seconds', 1000],
  ['minutes', MINUTE],
  ['hours', HOUR],
]);
const LONGEST_LENGTH_MS = 7 * 24 * HOUR;
const LONGEST_LABEL = 60;

function lineOf({ text }: XmltvElement): string {
  return text.trim().replace(UNTIDY_SPACE, ' ');
}

function first({ children }: XmltvElement, name: string): XmltvElement | undefined {
  return children.find((child) => child.name === name);
}

/** The different texts of the children of this name. */
export function linesOf({ children }: XmltvElement, name: string): string[] {
  const lines: string[] = [];
  for (const child of children) {
    const line = child.name === name ? lineOf(child) : '';
    if (line !== '' && !lines.includes(line)) lines.push(line);
  }
  return lines;
}

export function pictureOf({ children }: XmltvElement): string | undefined {
  for (const { name, attributes, text } of children) {
    const address = name === 'icon' ? attributes.src?.trim() : name === 'image' ? text.trim() : undefined;
    if (address && WEB_ADDRESS.test(address)) return address;
  }
  return undefined;
}

function episodeOf(
  node: XmltvElement,
): Pick<XmltvProgramme, 'episode' | 'episodeTitle' | 'episodeId' | 'season' | 'episodeNumber'> {
  const codes = new Map<string, string>();
  for (const child of node.children) {
    if (child.name !== 'episode-num') continue;
    const system = child.attributes.system ?? 'onscreen';
    if (!codes.get(system)) codes.set(system, lineOf(child));
  }
  const [name = ''] = linesOf(node, 'sub-title');
  // Some feeds number an episode only in its title. With no season, as in "E3 Special", it may be no number.
  const titled = codes.size === 0 ? parseEpisode(name) : undefined;
  if (titled?.season) {
    return {
      episode: name,
      episodeTitle: titled.name || undefined,
      season: titled.season,
      episodeNumber: titled.number,
    };
  }
  const onscreen = codes.get('onscreen');
  const counted = parseNumbering(codes.get('xmltv_ns') ?? '');
  const { season = counted.season, number } = counted.number
    ? counted
    : parseEpisode(codes.get('SxxExx') || (onscreen ?? ''));
  const episode =
    onscreen && !counted.number ? `${onscreen} ${name}`.trimEnd() : formatEpisode({ name, season, number });
  return {
    episode: episode || undefined,
    episodeTitle: name || undefined,
    episodeId: episodeIdOf(codes.get('dd_progid') ?? ''),
    season,
    episodeNumber: number,
  };
}

function peopleOf(node: XmltvElement): XmltvProgramme['people'] {
  const people = first(node, 'credits')
    ?.children.map((person) => ({ role: person.name, name: lineOf(person) }))
    .filter(({ role, name }) => name !== '' && ROLES.includes(role));
  return people?.length ? people : undefined;
}

function stopByLength(node: XmltvElement, start: number): number | null {
  const length = first(node, 'length');
  const duration = length && Number(length.text) * (UNIT_LENGTHS.get(length.attributes.units ?? '') ?? 0);
  return duration && duration >= 1000 && duration <= LONGEST_LENGTH_MS ? start + Math.round(duration) : null;
}

/** `zone` is that of times with no offset. */
export function readProgramme(node: XmltvElement, zone: string | undefined): XmltvProgramme | Unreadable {
  const { attributes } = node;
  const { channel: channelId = '', clumpidx } = attributes;
  const start = parseTime(attributes.start ?? '', zone);
  const [title, ...otherTitles] = linesOf(node, 'title');
  if (start === undefined || title === undefined) {
    const known = [title && `“${title.slice(0, LONGEST_LABEL)}”`];
    if (channelId) known.push(`on ${channelId.slice(0, LONGEST_LABEL)}`);
    if (attributes.start) known.push(`at “${attributes.start.slice(0, LONGEST_LABEL)}”`);
    return { lacks: start === undefined ? 'start' : 'title', label: known.join(' ').trim() };
  }

  const stop = parseTime(attributes.stop ?? '', zone) ?? start;
  const { episode, episodeTitle, episodeId, season, episodeNumber } = episodeOf(node);
  const categories = linesOf(node, 'category');
  const [description] = linesOf(node, 'desc');
  const rating = first(node, 'rating');
  // A premiere may have been shown elsewhere; some feeds give a new episode its first date as "previously shown".
  const isRepeat = first(node, 'previously-shown') && !first(node, 'new');
  const isNew = !isRepeat && (first(node, 'new') ?? first(node, 'premiere'));
  return {
    channelId,
    start,
    stop: stop > start ? stop : stopByLength(node, start),
    lacksOffset: lacksOffset(attributes.start!) || undefined,
    title,
    otherTitles: otherTitles.length > 0 ? otherTitles : undefined,
    episode,
    episodeTitle,
    episodeId,
    season,
    episodeNumber,
    category: categories[0],
    categories: categories.length > 0 ? categories : undefined,
    description,
    url: linesOf(node, 'url').find((url) => WEB_ADDRESS.test(url)),
    people: peopleOf(node),
    picture: pictureOf(node),
    isNew: isNew ? true : undefined,
    isRepeat: isRepeat ? true : undefined,
    year: Number(/^\s*([12]\d{3})/.exec(first(node, 'date')?.text ?? '')?.[1]) || undefined,
    rating: rating && linesOf(rating, 'value')[0],
    clump: clumpidx === '0/1' ? undefined : clumpidx,
    xmltv: packProgramme(node, description, stop > start),
  };
}
