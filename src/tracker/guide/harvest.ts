import { TidemarkError } from '../../error.ts';
import type { Programme } from '../../reader/kinds.ts';
import { fold } from '../../text/tidy.ts';
import type { StationName } from '../../store/guide/channels.ts';
import type { Draft } from '../../store/guide/draft.ts';
import { Incoming } from '../../store/guide/incoming.ts';
import type { Listed } from '../../store/guide/recognition.ts';
import type { XmltvProgramme } from '../../xmltv/index.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import type { Feed } from './feed.ts';
import { inBatches, pruneGuide } from './upkeep.ts';

const MOST_CHANNELS = 50_000;

/** The programmes that one check or import gathers, from pages and feeds alike. */
export class Harvest implements Disposable {
  readonly #incoming = new Incoming();
  readonly #names = new Map<string, StationName>();
  #part = 0;

  get count(): number {
    return this.#incoming.count;
  }

  get channelCount(): number {
    return this.#names.size;
  }

  get listed(): Listed {
    return { names: this.#names, showingsOf: (keys) => this.#incoming.showingsOf(keys) };
  }

  async addFeed(feed: Feed): Promise<void> {
    this.#part++;
    for await (const batch of feed) {
      for (const programme of batch) this.#add(programme, programme.channel, true);
    }
  }

  /** `siteName` stands in for the channel where the page names none. */
  addPage(programmes: Programme[], siteName: string): void {
    this.#part++;
    for (const { channel, start, stop, ...fields } of programmes) {
      const times = { start: Date.parse(start), stop: stop === null ? null : Date.parse(stop) };
      this.#add(
        { ...fields, ...times, channelId: fold(channel ?? '') },
        channel ?? siteName,
        channel !== null,
      );
    }
  }

  /** Writes it all as the lineup's next edition, which is then ready to be published. */
  async stage(
    context: Context,
    lineupId: number,
    isWhole: boolean,
    progress: Progress = new Progress(),
  ): Promise<Draft> {
    await pruneGuide(context);
    const nameOf = (station: string): StationName => this.#names.get(station)!;
    const draft = context.store.guide.draft({
      lineupId,
      incoming: this.#incoming,
      nameOf,
      isWhole,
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

  #add(programme: XmltvProgramme, name: string, isOwn: boolean): void {
    const { channelId: station, start, stop, title } = programme;
    const { episode = null, category = null, description = null, url = null } = programme;
    if (!this.#names.has(station)) {
      if (this.#names.size === MOST_CHANNELS) {
        throw new TidemarkError('limit', `The guide has more than the limit of ${MOST_CHANNELS} channels.`);
      }
      // Copies, because a slice would keep its whole chunk of the feed alive.
      this.#names.set(structuredClone(station), { name: structuredClone(name) || 'Unnamed channel', isOwn });
    }
    this.#incoming.add({ station, start, stop, title, episode, category, description, url }, this.#part);
  }
}
