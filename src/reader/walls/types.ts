import { CONSENT, LOGIN } from './gate-words.ts';
import { FAULT, MAINTENANCE, MISSING } from './outage-words.ts';
import { CHALLENGE, REGION } from './refusal-words.ts';
import type { Wording } from './wording.ts';

export type WallType =
  | 'challenge'
  | 'region'
  | 'maintenance'
  | 'missing'
  | 'login'
  | 'consent'
  | 'fault'
  | 'parked'
  | 'notice';

/** Something that a site served in place of the page. */
export interface Wall {
  type: WallType;
  reason: string;
  /** A wall that is not certain only explains why nothing could be read. */
  isCertain: boolean;
}

/** The more specific first: a bot check may mention cookies, and any of them may say "error". */
export const WORDINGS: [WallType, Wording][] = [
  ['challenge', CHALLENGE],
  ['region', REGION],
  ['maintenance', MAINTENANCE],
  ['missing', MISSING],
  ['login', LOGIN],
  ['fault', FAULT],
  ['consent', CONSENT],
];

const REASONS: Record<WallType, string> = {
  challenge: 'The site answered with a bot check or a refusal instead of the page.',
  region: 'The site says that it is not available in this country.',
  maintenance: 'The site says that it is down for maintenance.',
  missing: 'The site says that this page does not exist.',
  login: 'The site asks you to sign in before it shows the page.',
  consent: 'The site asks for consent before it shows the page.',
  fault: 'The site answered with an error page.',
  parked: 'The site is gone, and its address is for sale.',
  notice: 'The site answered with a notice instead of the page.',
};

export function wallOf(type: WallType, isCertain: boolean): Wall {
  return { type, reason: REASONS[type], isCertain };
}
