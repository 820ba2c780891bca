import { HOUR } from '../../../src/time-units.ts';

export const ROW_HEIGHT = 52;
export const RULER_HEIGHT = 34;
export const TICK = HOUR / 2;
const HOUR_WIDTH = 264;

export interface TimeRange {
  from: number;
  until: number;
}

export function widthOfDuration(duration: number): number {
  return (duration / HOUR) * HOUR_WIDTH;
}

export function durationOfWidth(width: number): number {
  return (width / HOUR_WIDTH) * HOUR;
}
