import { TidemarkError } from '../../error.ts';
import type { StationName } from '../../store/guide/channel.ts';
import { fold } from '../../text/tidy.ts';
import type { Draft, DraftPlan } from '../../store/guide/draft.ts';
import { Incoming } from '../../store/guide/incoming.ts';
import type { Listed } from '../../store/guide/recognition.ts';
import { counted } from '../../text/phrases.ts';
import type { Programme } from '../../values/programme.ts';
import { readXmltv, type Unreadable, type XmltvChannel, type XmltvProgramme } from '../../xmltv/index.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { incomingRow } from './incoming-row.ts';
import { inBatches, pruneGuide } from './upkeep.ts';

const MOST_CHANNELS = 50_000;
const LACKS: Record<Unreadable['lacks'], string> = { start: 'no readable start time', title: 'no title' };

/** The programmes that one check or import gathers, from pages and feeds alike. */
export class ProgrammeCollector implements Disposable {
  /** Who made the first feed, and from what, if it says. */
  origin: string | undefined;
  /** Whether some feed's times have no offset. */
  lacksOffsets = false;
  readonly #incoming = new Incoming();
  readonly #names = new Map<string, StationName>();
  readonly #unreadable = new Map<Unreadable['lacks'], { count: number; first: string }>();
  #part = 0;

  get count(): number {
    return this.#incoming.count;
  }

  get channelCount(): number {
    return this.#incoming.stations.size;
  }

  get unreadableCount(): number {
    return this.#unreadable.values().reduce((sum, { count }) => sum + count, 0);
  }

  /** Tells of the programmes that were left out. */
  get warning(): string | undefined {
    const sentences = [...this.#unreadable].map(([lacks, { count, first }]) => {
      const which = first && ` (${count > 1 ? 'the first: ' : ''}${first})`;
      return `Left out ${counted(count, 'programme')} with ${LACKS[lacks]}${which}.`;
    });
    return sentences.join(' ') || undefined;
  }

  get listed(): Listed {
    const names = new Map(this.#incoming.stations.keys().map((key) => [key, this.#nameOf(key)]));
    return { names, showingsOf: (keys) => this.#incoming.showingsOf(keys) };
  }

  async addFeed(...document: Parameters<typeof readXmltv>): Promise<void> {
    this.#part++;
    for await (const { origin, channels, programmes, unreadable } of readXmltv(...document)) {
      this.origin ??= origin;
      for (const channel of channels) this.#declare(channel);
      for (const programme of programmes) this.#add(programme);
      for (const { lacks, label } of unreadable) {
        const { count, first } = this.#unreadable.get(lacks) ?? { count: 0, first: label };
        this.#unreadable.set(lacks, { count: count + 1, first });
      }
    }
  }

  /** `siteName` stands in for the channel where the page names none. */
  addPage(programmes: Programme[], siteName: string): void {
    this.#part++;
    for (const { channel, channelNumber: number, channelLogo: logo, start, stop, ...fields } of programmes) {
      const channelId = fold(channel ?? '');
      const times = { start: Date.parse(start), stop: stop === null ? null : Date.parse(stop) };
      const named = this.#names.get(channelId) ?? { name: channel ?? siteName, isOwn: channel !== null };
      this.#names.set(channelId, { ...named, number: named.number ?? number, logo: named.logo ?? logo });
      this.#add({ ...fields, ...times, channelId });
    }
  }

  /** Writes it all as the lineup's next edition, which is then ready to be published. */
  async stage(
    context: Context,
    plan: Pick<DraftPlan, 'lineupId' | 'isWhole' | 'hasFailedPage'>,
    progress: Progress = new Progress(),
  ): Promise<Draft> {
    await pruneGuide(context);
    const nameOf = (station: string): StationName => this.#nameOf(station);
    const draft = context.store.guide.draft({
      ...plan,
      incoming: this.#incoming,
      nameOf,
      now: context.now(),
    });
    progress.begin('programmes', this.count);
    const batches = draft.write((count) => {
      progress.throwIfCancelled();
      progress.advance(count);
    });
    if (!(await inBatches(context, batches))) {
      throw new TidemarkError('failed', 'Tidemark was closed before the guide was stored.');
    }
    return draft;
  }

  [Symbol.dispose](): void {
    this.#incoming[Symbol.dispose]();
  }

  /** A channel may be declared before its programmes or after them. Its first declaration counts. */
  #declare({ id, ...named }: XmltvChannel): void {
    if (this.#names.has(id)) return;
    // Copies, because a slice would keep its whole chunk of the feed alive.
    this.#names.set(structuredClone(id), structuredClone({ ...named, isOwn: true, xmltvId: id }));
    requireFewChannels(this.#names.size);
  }

  #nameOf(station: string): StationName {
    const named = this.#names.get(station) ?? { name: station, isOwn: true, xmltvId: station || undefined };
    return { ...named, name: named.name || 'Unnamed channel' };
  }

  #add(programme: XmltvProgramme): void {
    this.lacksOffsets ||= programme.lacksOffset === true;
    this.#incoming.add(incomingRow(programme), this.#part);
    requireFewChannels(this.channelCount);
  }
}

function requireFewChannels(count: number): void {
  if (count > MOST_CHANNELS) {
    throw new TidemarkError('limit', `The guide has more than the limit of ${MOST_CHANNELS} channels.`);
  }
}
