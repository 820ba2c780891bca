import { TidemarkError } from '../error.ts';
import type { XmlEvent } from '../markup/index.ts';
import { formatEpisode, parseNumbering } from './episode.ts';
import type { NamedProgramme } from './programme.ts';
import { parseTime } from './time.ts';

/** The children that are read. Where one is repeated, as for each language, the first counts. */
type Part = 'title' | 'sub-title' | 'desc' | 'category' | 'url' | 'display-name' | 'xmltv_ns' | 'onscreen';
type Attributes = Record<string, string>;

interface Entry {
  tag: 'programme' | 'channel';
  attributes: Attributes;
  parts: Partial<Record<Part, string>>;
}

const PLAIN_PARTS = new Set(['title', 'sub-title', 'desc', 'category', 'url', 'display-name']);
const UNTIDY_SPACE = /\s{2,}|[\t\n\r]/g;
const LONGEST_TEXT = 100_000;
/** A stray programme with no readable start is left out. More than this share is a damaged file. */
const MOST_UNREADABLE = 0.05;

function partOf(name: string, attributes: Attributes): Part | undefined {
  if (name !== 'episode-num') return PLAIN_PARTS.has(name) ? (name as Part) : undefined;
  const system = attributes.system ?? 'onscreen';
  return system === 'xmltv_ns' || system === 'onscreen' ? system : undefined;
}

function episodeOf({ 'sub-title': name = '', xmltv_ns: numbering, onscreen }: Entry['parts']): string {
  const numbers = numbering === undefined ? undefined : parseNumbering(numbering);
  if (numbers?.number) return formatEpisode({ name, ...numbers });
  return onscreen === undefined ? name : `${onscreen} ${name}`.trimEnd();
}

/** Gathers programmes from the events of one XMLTV document. */
export class Collector {
  readonly #zone: string | undefined;
  readonly #names = new Map<string, string>();
  #state: 'before' | 'inside' | 'after' = 'before';
  #entry: Entry | undefined;
  /** Of the open element within the entry; 1 for its children. */
  #depth = 0;
  #part: Part | undefined;
  #text = '';
  #batch: NamedProgramme[] = [];
  #read = 0;
  #unreadable = 0;

  /** `zone` is that of times with no offset. */
  constructor(zone?: string) {
    this.#zone = zone;
  }

  /** The programmes that these events complete. */
  take(events: XmlEvent[]): NamedProgramme[] {
    this.#batch = [];
    for (const event of events) {
      if (event.type === 'open') this.#open(event.name, event.attributes);
      else if (event.type === 'close') this.#close(event.name, event.implied);
      else if (event.type === 'text' && this.#part && this.#text.length < LONGEST_TEXT)
        this.#text += event.text;
    }
    return this.#batch;
  }

  /** Throws unless the document was whole. */
  finish(): void {
    if (this.#state === 'before')
      throw new TidemarkError('invalid', 'The file is not XMLTV: it has no <tv> element.');
    if (this.#state === 'inside') {
      throw new TidemarkError('failed', 'The XMLTV file is cut off: it ends before its closing </tv> tag.');
    }
    if (this.#unreadable > this.#read * MOST_UNREADABLE) {
      const share = `${this.#unreadable} of its ${this.#read + this.#unreadable} programmes`;
      throw new TidemarkError('invalid', `The XMLTV file has no readable start time for ${share}.`);
    }
  }

  nameOf(channelId: string): string {
    return this.#names.get(channelId) ?? channelId;
  }

  #open(name: string, attributes: Attributes): void {
    if (name === 'tv') this.#state = 'inside';
    if (this.#state !== 'inside') return;
    if (name === 'programme' || (name === 'channel' && !this.#entry)) {
      this.#closeEntry();
      this.#entry = { tag: name, attributes, parts: {} };
      this.#depth = 0;
    } else if (this.#entry && ++this.#depth === 1) {
      this.#part = partOf(name, attributes);
      this.#text = '';
    }
  }

  #close(name: string, implied: boolean): void {
    if (!this.#entry) {
      if (name === 'tv' && !implied) this.#state = 'after';
    } else if (this.#depth === 0) this.#closeEntry();
    else if (--this.#depth === 0 && this.#part) {
      const text = this.#text.slice(0, LONGEST_TEXT).trim();
      if (text !== '') this.#entry.parts[this.#part] ??= text.replace(UNTIDY_SPACE, ' ');
      this.#part = undefined;
    }
  }

  #closeEntry(): void {
    const entry = this.#entry;
    this.#entry = this.#part = undefined;
    if (entry?.tag === 'programme') this.#addProgramme(entry);
    else if (entry) this.#addChannel(entry);
  }

  #addChannel({ attributes: { id }, parts: { 'display-name': name } }: Entry): void {
    // Copies, because a slice would keep its whole chunk of the file alive.
    if (id !== undefined && name && !this.#names.has(id))
      this.#names.set(structuredClone(id), structuredClone(name));
  }

  #addProgramme({ attributes, parts }: Entry): void {
    const start = parseTime(attributes.start ?? '', this.#zone);
    if (start === undefined) {
      this.#unreadable++;
      return;
    }
    this.#read++;
    if (parts.title === undefined) return;

    const stop = parseTime(attributes.stop ?? '', this.#zone) ?? start;
    const channelId = attributes.channel ?? '';
    const programme: NamedProgramme = {
      channelId,
      channel: this.nameOf(channelId),
      start,
      stop: stop > start ? stop : null,
      title: parts.title,
    };
    const episode = episodeOf(parts);
    if (episode) programme.episode = episode;
    if (parts.category) programme.category = parts.category;
    if (parts.desc) programme.description = parts.desc;
    if (parts.url && /^https?:/i.test(parts.url)) programme.url = parts.url;
    this.#batch.push(programme);
  }
}
