import type { Chunks } from '../../chunks.ts';
import { TidemarkError } from '../../error.ts';
import type { Answer } from '../../fetch/request.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import { HttpError } from '../../fetch/failures.ts';
import { isSure } from '../checks/doubt.ts';
import { looksLikeXmltv } from '../../xmltv/index.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import { pageOf, readPage } from '../checks/visit.ts';
import { fetchPageOrFeed } from './feed.ts';
import type { ProgrammeCollector } from './collector.ts';
import { findOtherChannel, type GuidePage, repeatsEarlierDay, withGivenDate } from './pages.ts';
import { type GuideRequest, spansDays } from './requests.ts';

/** A page that gave no programmes. */
export interface MissingPage {
  asked: GuideRequest;
  reason: string;
  /** False when the site just has nothing there, as for a day that it has yet to publish. */
  isFault: boolean;
  cause: TidemarkError | { page: Page; reading: Reading };
}

interface PageOptions {
  /** The page, if it is already fetched. */
  fetched?: Answer<Uint8Array>;
  /** Says, once the page is there, as which day to read it, or not to read it. */
  dateOf?: (answer: Answer<Uint8Array>) => Promise<string | undefined>;
  /** The check is whole without it. */
  isOptional?: boolean;
}

/** Takes the pages of one check, and sorts them into those that gave programmes and those that did not. */
export class Walk {
  readonly guidePages: GuidePage[] = [];
  readonly missing: MissingPage[] = [];
  readonly #context: Context;
  readonly #target: Target;
  readonly #collector: ProgrammeCollector;

  /** Feeds go straight into `collector`. */
  constructor(context: Context, target: Target, collector: ProgrammeCollector) {
    this.#context = context;
    this.#target = target;
    this.#collector = collector;
  }

  /** Gives whether the page was at fault. */
  async take(asked: GuideRequest, taking: PageOptions = {}): Promise<boolean> {
    const failure = await this.#take(asked, taking);
    if (failure && !taking.isOptional) this.missing.push(failure);
    return failure?.isFault ?? false;
  }

  /** The pages that read well, of all days, for the same variant. */
  guidePagesOf({ variant }: GuideRequest): GuidePage[] {
    return this.guidePages.filter(({ asked }) => asked.variant === variant);
  }

  async #take(asked: GuideRequest, { fetched, dateOf }: PageOptions): Promise<MissingPage | undefined> {
    const timezone = this.#target.timezone ?? undefined;
    const gather = (feed: Chunks | Uint8Array[], contentType?: string): Promise<void> =>
      this.#collector.addFeed(feed, { contentType, timezone });
    if (fetched && looksLikeXmltv(fetched.body)) {
      await gather([fetched.body], fetched.contentType);
      return undefined;
    }
    const countBefore = this.#collector.count;
    try {
      const { body, ...answer } =
        fetched ?? (await fetchPageOrFeed(this.#context.gate, asked.request, gather));
      if (body) {
        const date = dateOf ? await dateOf({ ...answer, body }) : asked.date;
        return date === undefined ? undefined : await this.#read({ ...asked, date }, { ...answer, body });
      }
      if (this.#collector.count > countBefore) return undefined;
      const cause = new TidemarkError(
        'failed',
        this.#collector.warning ?? 'The XMLTV feed lists no programmes.',
      );
      return { asked, reason: cause.message, isFault: false, cause };
    } catch (cause) {
      // Part of a feed cannot be taken out again, so a feed that breaks off fails the whole check.
      if (!(cause instanceof TidemarkError) || this.#collector.count > countBefore) throw cause;
      return {
        asked,
        reason: cause.message,
        isFault: !(cause instanceof HttpError && cause.status === 404),
        cause,
      };
    }
  }

  async #read(asked: GuideRequest, answer: Answer<Uint8Array>): Promise<MissingPage | undefined> {
    const target = this.#target;
    const dated = { ...pageOf(this.#context, target, answer), date: asked.date };
    const page = spansDays(target) ? dated : await withGivenDate(this.#context, target, dated);
    const recipe = this.guidePages[0]?.reading.recipe ?? target.recipe;
    const reading = (await readPage(this.#context, page, {
      ...target,
      kind: 'guide',
      recipe,
    })) as GuidePage['reading'];
    const cause = { page, reading };
    if (!isSure(reading, target)) {
      const reason = reading.reason ?? 'Tidemark is unsure of what it read.';
      return { asked, reason, isFault: reading.status !== 'empty', cause };
    }

    const guidePage = { asked, page, network: answer.network, reading };
    const other = findOtherChannel(guidePage, this.guidePages, target.options.guide?.pages);
    if (other) return { asked, reason: `The site shows ${other} in its place.`, isFault: true, cause };
    if (await repeatsEarlierDay(this.#context, guidePage, this.guidePages)) {
      const ignoresDates = this.guidePages.every(
        (other) => other.asked.date === this.guidePages[0]!.asked.date,
      );
      return {
        asked,
        reason: 'It lists the same programmes as an earlier day.',
        isFault: ignoresDates,
        cause,
      };
    }
    this.guidePages.push(guidePage);
    return undefined;
  }
}
