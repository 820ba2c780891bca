export const RANGES = [
  { id: 'week', label: 'Week', days: 7 },
  { id: 'month', label: 'Month', days: 31 },
  { id: 'quarter', label: '3 months', days: 92 },
  { id: 'year', label: 'Year', days: 366 },
  { id: 'all', label: 'All', days: Infinity },
] as const;

export type RangeId = (typeof RANGES)[number]['id'];

export function daysIn(range: RangeId): number {
  return RANGES.find(({ id }) => id === range)?.days ?? Infinity;
}
