import { DAY, MINUTE, toWallTime } from '../../../values/zone.ts';
import { share } from '../../statistics.ts';
import { saysUtc } from './moments.ts';
import type { TimeField } from './recipe.ts';
import type { TimeColumn } from './time-columns.ts';

const MOSTLY = 0.9;
const MINUTES_ONLY = /^\d\d?[:.h]\d\d(?: ?[ap]m)?$/i;

/**
 * Whether starts that are marked as UTC are in truth the zone's own times. Only another value of the
 * records can show it: an epoch time that is earlier by the zone's offset, or the same time of day as
 * it is given to viewers.
 */
export function falseUtc(
  start: TimeColumn,
  times: TimeColumn[],
  zone: string | undefined,
): TimeField['local'] {
  const first = start.times.find(Number.isFinite);
  if (!zone || first === undefined || start.form !== 'instant' || start.column.concepts.has('utc'))
    return undefined;
  if (!saysUtc(start.column.present[0]) || toWallTime(first, zone) === first) return undefined;

  const agrees = (other: TimeColumn, expected: (time: number) => number, period = Infinity): boolean =>
    share(start.times, (time, row) => Math.abs((expected(time) - other.times[row]!) % period) < MINUTE) >=
    MOSTLY;
  const witnesses = times.filter(
    ({ column: { concepts } }) => !concepts.has('stop') && !concepts.has('length') && !concepts.has('aside'),
  );
  const isEarlierByOffset = (other: TimeColumn): boolean =>
    other.form === 'instant' &&
    !saysUtc(other.column.present[0]) &&
    agrees(other, (time) => 2 * time - toWallTime(time, zone));
  if (witnesses.some(isEarlierByOffset)) return 'sure';

  // Any other spelling of the same instant vouches for it.
  const vouches = (other: TimeColumn): boolean =>
    other.form === 'instant'
      ? !saysUtc(other.column.present[0]) && agrees(other, (time) => time)
      : agrees(other, (time) => toWallTime(time, zone), DAY);
  if (witnesses.some(vouches)) return undefined;
  const same = witnesses.filter(
    (other) => other.form !== 'instant' && !other.field.utc && agrees(other, (time) => time, DAY),
  );
  if (same.some(({ field }) => /local/i.test(String(field.path)))) return 'sure';
  return same.some(({ column }) => MINUTES_ONLY.test(String(column.present[0]))) ? 'likely' : undefined;
}
