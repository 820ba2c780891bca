// The order in which a guide's pages are asked for: by its templates, or by its pages' own links.
import { TidemarkError } from '../../error.ts';
import type { Answer, PageRequest } from '../../fetch/request.ts';
import type { DayLinks } from '../../reader/guide/navigation/days.ts';
import { DAY, HOUR } from '../../time-units.ts';
import { type Day, formatDay } from '../../values/day.ts';
import { toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { type GuidePlan, type GuideRequest, type GuideVariant, toRequest } from './requests.ts';
import type { Walk } from './walk.ts';

type PageAnswer = Answer<Uint8Array>;

const MOST_FAULTS_IN_A_ROW = 3;
/** A broadcast day may begin as late as this. */
const MORNING = 8 * HOUR;
/** A page whose programmes span longer holds several days. */
const LONGEST_DAY = 36 * HOUR;

/** The links to one variant's days, gathered from its pages as they come. */
class DayTrail {
  readonly links = new Map<Day, PageRequest>();
  readonly #context: Context;
  readonly #plan: GuidePlan;
  readonly #variant: GuideVariant;

  constructor(context: Context, plan: GuidePlan, variant: GuideVariant) {
    this.#context = context;
    this.#plan = plan;
    this.#variant = variant;
  }

  /** Gives the page's own day, if it tells it. `asked` is the day of the link that led to it. */
  async learn({ body, url, contentType, network }: PageAnswer, asked?: Day): Promise<Day | undefined> {
    const { today, zone, days } = this.#plan;
    const { form } = this.#variant;
    if (asked !== undefined && days.every((day) => this.links.has(day))) return asked;
    const query = { today, zone, asked, sent: form?.fields };
    let found: DayLinks = await this.#context.pool.run('findDays', { body, url, contentType }, query);
    // A page of results may not show its form again.
    if (found.links.size === 0 && form && asked === undefined)
      found = await this.#context.pool.run('findDays', form.page, { ...query, isFormOnly: true });
    for (const [day, link] of found.links) {
      if (!this.links.has(day))
        this.links.set(day, { ...toRequest(link), suppliedBy: network, isFollowedLink: true });
    }
    return found.own;
  }

  requestFor(day: Day): GuideRequest | undefined {
    const request = this.links.get(day);
    return request && { ...this.#variant.entry, request, date: formatDay(day) };
  }
}

/** The first and last start that a variant's pages have given, and the zone of their clocks. */
function spanOf(
  walk: Walk,
  { entry }: GuideVariant,
  zone: string,
): { from: number; to: number; zone: string } {
  const guidePages = walk.guidePagesOf(entry);
  const starts = guidePages.flatMap(({ reading }) => reading.records.map(({ start }) => Date.parse(start)));
  starts.sort((one, other) => one - other);
  return {
    from: starts[0] ?? NaN,
    to: starts.at(-1) ?? NaN,
    zone: guidePages[0]?.reading.timezone?.name ?? zone,
  };
}

/** In the small hours, what is on belongs to the page of the day before. */
function lacksLastNight({ now }: Context, walk: Walk, plan: GuidePlan, variant: GuideVariant): boolean {
  const { from, zone } = spanOf(walk, variant, plan.zone);
  return plan.days[0] === plan.today && from > now() && toWallTime(now(), zone) < plan.today * DAY + MORNING;
}

async function followLinks(
  context: Context,
  walk: Walk,
  plan: GuidePlan,
  variant: GuideVariant,
): Promise<void> {
  const { today, days } = plan;
  const { entry } = variant;
  const trail = new DayTrail(context, plan, variant);
  const done = new Set<Day>();
  let unread: { answer: PageAnswer; day: Day } | undefined;
  await walk.take(entry, {
    // The pasted page may be of any day, and by now of one long past.
    async dateOf(answer) {
      const own = await trail.learn(answer);
      const day = own ?? today;
      if (own === undefined ? trail.links.has(today) : !days.includes(own)) unread = { answer, day };
      else done.add(day);
      return unread ? undefined : formatDay(day);
    },
  });
  const opening = spanOf(walk, variant, plan.zone);
  const holdsDays = opening.to - opening.from > LONGEST_DAY;
  const isHeld = (day: Day): boolean =>
    holdsDays && (day + 1) * DAY - HOUR * 6 < toWallTime(opening.to, opening.zone);
  const findNext = (): Day | undefined =>
    days.find((day) => !done.has(day) && !isHeld(day) && trail.links.has(day));
  for (
    let day = findNext(), faults = 0;
    day !== undefined && faults < MOST_FAULTS_IN_A_ROW;
    day = findNext()
  ) {
    const asked = day;
    done.add(asked);
    const dateOf = async (answer: PageAnswer): Promise<string> =>
      formatDay((await trail.learn(answer, asked))!);
    faults = (await walk.take(trail.requestFor(asked)!, { dateOf })) ? faults + 1 : 0;
  }
  if (unread && walk.guidePagesOf(entry).length === 0)
    await walk.take({ ...entry, date: formatDay(unread.day) }, { fetched: unread.answer });

  if (days.length > 1 && trail.links.size === 0 && !holdsDays && walk.guidePagesOf(entry).length > 0) {
    const cause = new TidemarkError(
      'failed',
      'Tidemark finds no link to other days, and the address has no {date}.',
    );
    walk.missing.push({
      asked: { ...entry, date: formatDay(days[1]!) },
      reason: cause.message,
      isFault: true,
      cause,
    });
  }
  const yesterday = trail.requestFor(today - 1);
  if (yesterday && lacksLastNight(context, walk, plan, variant))
    await walk.take(yesterday, { isOptional: true });
}

/** Takes every page of a plan, and gives up on a site that keeps failing. `first` is its first page, if at hand. */
export async function walkDays(
  context: Context,
  walk: Walk,
  plan: GuidePlan,
  { followsLinks, first }: { followsLinks: boolean; first?: PageAnswer },
): Promise<void> {
  const { today, days, variants } = plan;
  const takeOnce = async (variant: GuideVariant): Promise<boolean> => {
    if (!followsLinks) return walk.take(variant.entry, { fetched: first });
    const before = walk.missing.length;
    await followLinks(context, walk, plan, variant);
    const isAmiss = walk.missing.slice(before).some(({ isFault }) => isFault);
    // Entries of a menu that turn out to be no guides say nothing of the site's health.
    const isDown = walk.guidePages.length === 0 || walk.missing.at(-1)?.cause instanceof Error;
    return isAmiss && isDown && walk.guidePagesOf(variant.entry).length === 0;
  };
  let faults = 0;
  for (const day of days) {
    for (const variant of variants.filter(({ byDay }) => byDay ?? day === days[0])) {
      const isFault = await (variant.byDay ? walk.take(variant.byDay.get(day)!) : takeOnce(variant));
      faults = isFault ? faults + 1 : 0;
      if (faults === MOST_FAULTS_IN_A_ROW) return;
    }
  }
  for (const variant of variants) {
    if (variant.byDay && lacksLastNight(context, walk, plan, variant))
      await walk.take(variant.byDay.get(today - 1)!, { isOptional: true });
  }
}
