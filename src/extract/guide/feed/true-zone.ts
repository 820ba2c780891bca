import { DAY, MINUTE, toWallTime } from '../../../values/zone.ts';
import { share } from '../../../reader/statistics.ts';
import { saysUtc } from './moments.ts';
import type { TimeField } from './recipe.ts';
import type { TimeColumn } from './time-columns.ts';

const MOSTLY = 0.9;
const MINUTES_ONLY = /^\d\d?[:.h]\d\d(?: ?[ap]m)?$/i;

const isCalledLocal = ({ field }: TimeColumn): boolean => /local/i.test(String(field.path));

/** Whether another column holds what `expected` makes of each start; a time of day may be of any date. */
function agrees(start: TimeColumn, other: TimeColumn, expected: (time: number) => number): boolean {
  const period = other.form === 'clock' ? DAY : Infinity;
  const isSame = (time: number, row: number): boolean =>
    Number.isFinite(time) && Math.abs((expected(time) - other.times[row]!) % period) < MINUTE;
  return share(start.times, isSame) >= MOSTLY;
}

/** Whether starts that are marked as UTC are the zone's own times. */
function falseUtc(start: TimeColumn, witnesses: TimeColumn[], zone: string): TimeField['local'] {
  const instants = witnesses.filter(({ form, column }) => form === 'instant' && !saysUtc(column.present[0]));
  if (instants.some((other) => agrees(start, other, (time) => 2 * time - toWallTime(time, zone))))
    return 'sure';
  const locals = witnesses.filter(({ form, field }) => form !== 'instant' && !field.utc);
  const isVouchedFor =
    instants.some((other) => agrees(start, other, (time) => time)) ||
    locals.some((other) => agrees(start, other, (time) => toWallTime(time, zone)));
  const same = isVouchedFor ? [] : locals.filter((other) => agrees(start, other, (time) => time));
  if (same.some(isCalledLocal)) return 'sure';
  return same.some(({ column }) => MINUTES_ONLY.test(String(column.present[0]))) ? 'likely' : undefined;
}

/**
 * Feeds mark local times as UTC, and leave UTC unmarked. Only the same time in another of the records'
 * `times` can show it. `zone` is the one that the user gave.
 */
export function trueZone(
  start: TimeColumn,
  times: TimeColumn[],
  zone: string | undefined,
): Pick<TimeField, 'local' | 'utc'> {
  const first = start.times.find(Number.isFinite);
  if (!zone || first === undefined || start.column.concepts.has('utc') || toWallTime(first, zone) === first)
    return {};
  const witnesses = times.filter(
    ({ column: { concepts } }) => !concepts.has('stop') && !concepts.has('length') && !concepts.has('aside'),
  );
  if (start.form === 'instant')
    return saysUtc(start.column.present[0]) ? { local: falseUtc(start, witnesses, zone) } : {};
  const showsUtc = (other: TimeColumn): boolean =>
    other.form !== 'instant' &&
    isCalledLocal(other) &&
    agrees(start, other, (time) => toWallTime(time, zone));
  return start.form === 'wall' && witnesses.some(showsUtc) ? { utc: true } : {};
}
