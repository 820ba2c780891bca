import { TidemarkError } from '../../error.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import { HttpError } from '../../fetch/failures.ts';
import type { Answer } from '../../fetch/gate.ts';
import { isSure } from '../checks/doubt.ts';
import { type Chunks, looksLikeXmltv } from '../../xmltv/index.ts';
import type { Context } from '../runtime/context.ts';
import { pageOf, readPage, type Target } from '../checks/visit.ts';
import { fetchPageOrFeed } from './feed.ts';
import type { Harvest } from './harvest.ts';
import { type Listing, repeatsEarlierDay, withGivenDate } from './listings.ts';
import { type GuideRequest, spansDays } from './requests.ts';

const MOST_FAULTS_IN_A_ROW = 3;

/** A page that gave no programmes. */
export interface MissingPage {
  asked: GuideRequest;
  reason: string;
  /** False when the site just has nothing there, as for a day that it has yet to publish. */
  isFault: boolean;
  cause: TidemarkError | { page: Page; reading: Reading };
}

/** Goes through the pages of one check, and sorts them into those that gave programmes and those that did not. */
export class Walk {
  readonly listings: Listing[] = [];
  readonly missing: MissingPage[] = [];
  readonly #context: Context;
  readonly #target: Target;
  readonly #harvest: Harvest;

  /** Feeds go straight into `harvest`. */
  constructor(context: Context, target: Target, harvest: Harvest) {
    this.#context = context;
    this.#target = target;
    this.#harvest = harvest;
  }

  /** It gives up on a site that keeps failing. `first` is the first page, if that is already fetched. */
  async through(requests: GuideRequest[], first?: Answer<Uint8Array>): Promise<void> {
    let faultsInARow = 0;
    for (const [index, asked] of requests.entries()) {
      const failure = await this.#take(asked, index === 0 ? first : undefined);
      if (failure) this.missing.push(failure);
      faultsInARow = failure?.isFault ? faultsInARow + 1 : 0;
      if (faultsInARow === MOST_FAULTS_IN_A_ROW) return;
    }
  }

  async #take(
    asked: GuideRequest,
    fetched: Answer<Uint8Array> | undefined,
  ): Promise<MissingPage | undefined> {
    const timezone = this.#target.timezone ?? undefined;
    const gather = (feed: Chunks | Uint8Array[], contentType?: string): Promise<void> =>
      this.#harvest.addFeed(feed, { contentType, timezone });
    if (fetched && looksLikeXmltv(fetched.body)) {
      await gather([fetched.body], fetched.contentType);
      return undefined;
    }
    const countBefore = this.#harvest.count;
    try {
      const { body, ...answer } =
        fetched ?? (await fetchPageOrFeed(this.#context.gate, asked.request, gather));
      if (body) return await this.#read(asked, { ...answer, body });
      if (this.#harvest.count > countBefore) return undefined;
      const cause = new TidemarkError(
        'failed',
        this.#harvest.warning ?? 'The XMLTV feed lists no programmes.',
      );
      return { asked, reason: cause.message, isFault: false, cause };
    } catch (cause) {
      // Part of a feed cannot be taken out again, so a feed that breaks off fails the whole check.
      if (!(cause instanceof TidemarkError) || this.#harvest.count > countBefore) throw cause;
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
    const recipe = this.listings[0]?.reading.recipe ?? target.recipe;
    const reading = (await readPage(this.#context, page, {
      ...target,
      kind: 'guide',
      recipe,
    })) as Listing['reading'];
    const cause = { page, reading };
    if (!isSure(reading, target)) {
      const reason = reading.reason ?? 'Tidemark is unsure of what it read.';
      return { asked, reason, isFault: reading.status !== 'empty', cause };
    }

    const listing = { asked, page, network: answer.network, reading };
    if (await repeatsEarlierDay(this.#context, listing, this.listings)) {
      const ignoresDates = this.listings.every((other) => other.asked.date === this.listings[0]!.asked.date);
      return {
        asked,
        reason: 'It lists the same programmes as an earlier day.',
        isFault: ignoresDates,
        cause,
      };
    }
    this.listings.push(listing);
    return undefined;
  }
}
