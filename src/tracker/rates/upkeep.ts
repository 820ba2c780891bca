import { TidemarkError } from '../../error.ts';
import type { Store } from '../../store/store.ts';
import { HOUR, MINUTE } from '../../time-units.ts';
import { type DayRates, rateDayAt, startOfRateDay } from '../../trend/daily-rates.ts';
import { type Day, weekdayOf } from '../../values/day.ts';
import type { Context } from '../runtime/context.ts';
import { applyRates } from './apply.ts';
import { BANK_FILES, BANK_FIRST_DAY, readBankFile } from './bank.ts';
import { DAILY_SETTING, type DailySetting, dailySettingOf, dailyStatusOf, typedRatesOf } from './rates.ts';

/** Other ticks and processes leave a request that is under way alone for this long. */
const CLAIMED_FOR = 5 * MINUTE;
const RETRY_AFTER = HOUR;

/** The day itself, or the nearest from Monday to Friday in one direction. */
function weekdayFrom(day: Day, direction: 1 | -1): Day {
  return weekdayOf(day) % 6 === 0 ? weekdayFrom(day + direction, direction) : day;
}

/** The first day that the stored prices need and the stored rates lack. The bank may prove to have been closed. */
function firstMissing({ dailyRates }: Store, newest: Day): Day | undefined {
  const oldest = Math.min(rateDayAt(dailyRates.oldestPriceAt() ?? Infinity), newest);
  const needed = Math.max(weekdayFrom(oldest, -1), BANK_FIRST_DAY);
  if (needed < (dailyRates.firstDay() ?? Infinity)) return needed;
  const next = weekdayFrom(dailyRates.latest()!.day + 1, 1);
  return next <= newest ? next : undefined;
}

function newestDay(now: number): Day {
  return weekdayFrom(rateDayAt(now), -1);
}

/** The day from which to ask the bank now, if at all. */
function firstDue(store: Store, newest: Day, now: number): Day | undefined {
  const setting = dailySettingOf(store);
  if (!setting) return undefined;
  const { day, missing, retryAt } = setting;
  // A wait that is longer than any that is set began on a clock that was ahead.
  if (retryAt !== undefined && now < retryAt && retryAt - now <= RETRY_AFTER) return undefined;
  const first = firstMissing(store, newest);
  return retryAt === undefined && day === newest && missing === first ? undefined : first;
}

export function areRatesDue({ store, now }: Context): boolean {
  return firstDue(store, newestDay(now()), now()) !== undefined;
}

/** Takes the smallest file that reaches back to `first`. */
async function fetchDays(context: Context, first: Day, newest: Day): Promise<DayRates[]> {
  const { gate, store, ratesUrl } = context;
  let days: DayRates[] = [];
  for (const { name } of BANK_FILES.filter(({ reach }) => reach >= newest - first)) {
    if (context.closed || !dailySettingOf(store)) break;
    const url = `${ratesUrl.replace(/\/$/, '')}/${name}`;
    days = await gate.open({ url, withoutCookies: true }, ({ body }) => readBankFile(body, first));
    if (days.at(-1)!.day <= first) break;
  }
  // A day that does not count yet is fetched again when it does, and the products are refreshed then.
  return days.filter(({ day }) => day <= newest);
}

function warnIfLapsed({ store, now }: Context): void {
  const { date, currencies, fault } = dailyStatusOf(store, now());
  if (date === null || currencies.length > 0) return;
  const message = `The newest daily exchange rates are from ${date}, and are too old to compare prices by. ${fault ?? 'The European Central Bank has sent none since.'}`;
  store.alerts.raise({ sourceId: null, type: 'failing', event: `rates ${date}`, at: now(), message });
}

function record(context: Context, answer: DayRates[] | TidemarkError, first: Day, newest: Day): void {
  const { store, now } = context;
  const before = dailySettingOf(store);
  if (!before) return;
  const hasFailed = answer instanceof TidemarkError;
  const added = hasFailed ? 0 : store.dailyRates.add(answer);
  const setting: DailySetting = hasFailed
    ? { day: newest, retryAt: now() + RETRY_AFTER, fault: answer.message }
    : { day: newest, missing: firstMissing(store, newest) };
  store.settings.set(DAILY_SETTING, setting);
  // A day without new rates may be the one on which the old ones stop counting.
  if (added > 0 || before.day !== newest)
    store.products.outdateForeign(typedRatesOf(store)?.home ?? '', startOfRateDay(first));
  // A machine that has just woken from a long sleep often fails once, before its network is up.
  if (!hasFailed || before.fault !== undefined) warnIfLapsed(context);
}

/** Returns whether the bank was asked. */
export async function fetchIfDue(context: Context): Promise<boolean> {
  const { store, now } = context;
  if (!areRatesDue(context)) return false;
  const newest = newestDay(now());
  const first = store.transaction(() => {
    const due = firstDue(store, newest, now());
    if (due !== undefined)
      store.settings.set(DAILY_SETTING, { ...dailySettingOf(store), retryAt: now() + CLAIMED_FOR });
    return due;
  });
  if (first === undefined) return false;
  const answer = await fetchDays(context, first, newest).catch((error: unknown) => {
    if (error instanceof TidemarkError || context.closed) return error as TidemarkError;
    throw error;
  });
  if (context.closed) return false;
  store.transaction(() => record(context, answer, first, newest));
  return true;
}

/** If daily rates are on, fetches those that are missing. A failure is kept for the status, and is not thrown. */
export async function keepRatesUp(context: Context): Promise<void> {
  if (!context.closed && (await fetchIfDue(context))) await applyRates(context);
}
