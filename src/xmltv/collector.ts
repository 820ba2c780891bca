import { TidemarkError } from '../error.ts';
import type { XmlEvent } from '../markup/index.ts';
import { readChannel } from './channel.ts';
import { type Attributes, element, isInlineMarkup, type XmltvElement } from './dtd.ts';
import { readProgramme } from './fields.ts';
import type { XmltvBatch } from './programme.ts';

const ORIGIN = [
  'source-info-name',
  'source-info-url',
  'source-data-url',
  'generator-info-name',
  'generator-info-url',
];
const LONGEST_TEXT = 100_000;
const MOST_ELEMENTS = 2000;
const LONGEST_ENTRY = 1_000_000;
/** A stray programme with no readable start is left out. More than this share is a damaged file. */
const MOST_UNREADABLE = 0.05;

/** Gathers channels and programmes from the events of one XMLTV document. */
export class Collector {
  readonly #zone: string | undefined;
  #state: 'before' | 'inside' | 'after' = 'before';
  /** The open channel or programme, and then the elements that are open within it. */
  readonly #open: XmltvElement[] = [];
  #elementCount = 0;
  #entryLength = 0;
  #batch: XmltvBatch = { channels: [], programmes: [], unreadable: [] };
  #total = 0;
  #startless = 0;

  /** `zone` is that of times with no offset. */
  constructor(zone?: string) {
    this.#zone = zone;
  }

  /** What these events complete. */
  take(events: XmlEvent[]): XmltvBatch {
    this.#batch = { channels: [], programmes: [], unreadable: [] };
    for (const event of events) {
      if (event.type === 'open') this.#openElement(event.name, event.attributes);
      else if (event.type === 'close') this.#closeElement(event.name, event.implied);
      else if (event.type === 'text') this.#addText(event.text);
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
    if (this.#startless > (this.#total - this.#startless) * MOST_UNREADABLE) {
      const share = `${this.#startless} of its ${this.#total} programmes`;
      throw new TidemarkError('invalid', `The XMLTV file has no readable start time for ${share}.`);
    }
  }

  #openElement(name: string, attributes: Attributes): void {
    if (name === 'tv') {
      this.#state = 'inside';
      this.#batch.origin = ORIGIN.flatMap((key) => attributes[key] ?? []).join('\n') || undefined;
    }
    if (this.#state !== 'inside') return;
    const parent = this.#open.at(-1);
    if (name === 'programme' || (name === 'channel' && this.#open[0]?.name !== 'programme')) {
      this.#closeEntry();
      this.#open.push(element(name, '', attributes));
    } else if (parent) {
      this.#open.push(this.#childOf(parent, name, attributes));
    }
  }

  #childOf(parent: XmltvElement, name: string, attributes: Attributes): XmltvElement {
    const child = element(name, '', attributes);
    if (isInlineMarkup(parent, child)) return parent;
    const credits = child.name === 'credits' && parent.children.find((other) => other.name === 'credits');
    if (credits) return credits;
    this.#elementCount++;
    for (const key in attributes) this.#entryLength += attributes[key]!.length;
    this.#requireWithinLimits();
    parent.children.push(child);
    return child;
  }

  #addText(text: string): void {
    if (this.#open.length < 2) return;
    const node = this.#open.at(-1)!;
    const kept = text.slice(0, LONGEST_TEXT - node.text.length);
    node.text += kept;
    this.#entryLength += kept.length;
    this.#requireWithinLimits();
  }

  #requireWithinLimits(): void {
    if (this.#elementCount <= MOST_ELEMENTS && this.#entryLength <= LONGEST_ENTRY) return;
    const limit = `${MOST_ELEMENTS} elements or a million characters`;
    throw new TidemarkError('limit', `The XMLTV file has a ${this.#open[0]!.name} of more than ${limit}.`);
  }

  #closeElement(name: string, implied: boolean): void {
    if (this.#open.length > 1) this.#open.pop();
    else if (this.#open.length === 1) this.#closeEntry();
    else if (name === 'tv' && !implied) this.#state = 'after';
  }

  #closeEntry(): void {
    const [entry] = this.#open;
    this.#open.length = this.#elementCount = this.#entryLength = 0;
    if (entry?.name === 'programme') this.#addProgramme(entry);
    else if (entry) {
      const channel = readChannel(entry);
      if (channel) this.#batch.channels.push(channel);
    }
  }

  #addProgramme(entry: XmltvElement): void {
    const programme = readProgramme(entry, this.#zone);
    this.#total++;
    if ('lacks' in programme) {
      if (programme.lacks === 'start') this.#startless++;
      this.#batch.unreadable.push(programme);
    } else this.#batch.programmes.push(programme);
  }
}
