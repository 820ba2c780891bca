import type { ConceptOf } from '../lexicon/lexicon.ts';
import { WALL_HEADLINE_PARTS, WALL_HEADLINES } from '../lexicon/walls-headlines.ts';
import { WALL_SENTENCES } from '../lexicon/walls-sentences.ts';

export type WallType = ConceptOf<typeof WALL_SENTENCES> | 'notice';

/** Something that a site served in place of the page. */
export interface Wall {
  reason: string;
  /** A wall that is not certain only explains why nothing could be read. */
  isCertain: boolean;
}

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
const HEADLINE_PARTS = / [-–—/] |[|:·•»!?.,;。、()]/;
const HTTP_STATUS = /\b(?:40[0134]|429|451|5[02]\d)\b/;
const TYPE_OF_STATUS: Record<string, WallType> = {
  401: 'login',
  403: 'challenge',
  404: 'missing',
  429: 'challenge',
  451: 'region',
};

export function wallOf(type: WallType, isCertain: boolean): Wall {
  return { reason: REASONS[type], isCertain };
}

/** The types of wall that a part of a headline names, if it says nothing else. */
function readHeadlinePart(part: string): string[] {
  const [status] = HTTP_STATUS.exec(part) ?? [];
  const rest = status ? part.replace(status, '') : part;
  const phrases = WALL_HEADLINES.find(rest);
  const isWhole =
    phrases.at(-1)?.rest === 0 && phrases.every(({ from }, at) => from === (phrases[at - 1]?.to ?? 0));
  const types = isWhole
    ? phrases.flatMap(({ concepts }) => concepts).filter((type) => type !== 'filler')
    : [];
  return status && (types.length > 0 || rest.trim() === '')
    ? [TYPE_OF_STATUS[status] ?? 'fault', ...types]
    : types;
}

/** The types of wall that a title or heading announces. */
export function readHeadline(headline: string): Set<WallType> {
  const parts = headline.split(HEADLINE_PARTS);
  const types = parts.flatMap((part) => [...readHeadlinePart(part), ...WALL_HEADLINE_PARTS.conceptsIn(part)]);
  const said = [...WALL_SENTENCES.conceptsIn(headline)].filter((type) => type !== 'parked');
  return new Set([...(types as WallType[]), ...said]);
}
