import { TidemarkError } from '../error.ts';
import { type GivenPage, isKind, pageFrom } from './page/given-page.ts';
import { buildBlockedReading, buildReading, hasValues } from './conclude.ts';
import type { Content } from './page/content.ts';
import { unlessGarbled } from './page/garbled.ts';
import type { Hints } from './hints/hints.ts';
import { learnAnyKind } from './kind/detect.ts';
import { openContent } from './page/open.ts';
import { READERS } from './readers.ts';
import { checkHints } from './hints/check.ts';
import type { Reading } from './reading.ts';
import { type Kind, KINDS } from './kinds.ts';
import { quoted } from '../text/phrases.ts';
import { faultOfPage, whyUnreadable } from './page/unreadable.ts';
import { findWall } from './walls/index.ts';

/** A reading must name a kind, even of a page that has none. */
const DEFAULT_KIND = 'price';

function learnContent(content: Content, kind: Kind | undefined, hints: Hints): Reading {
  const reason = whyUnreadable(content);
  if (reason) return { status: 'empty', kind: kind ?? DEFAULT_KIND, records: [], reason };
  const wall = findWall(content);
  if (wall?.isCertain) return buildBlockedReading(content, kind ?? DEFAULT_KIND, wall);

  const found = kind ? { kind, learned: READERS[kind].learn(content, hints) } : learnAnyKind(content, hints);
  if (wall && !hasValues(found.kind, found.learned)) return buildBlockedReading(content, found.kind, wall);
  return buildReading(content, found.kind, found.learned);
}

/**
 * Finds the price, list, guide, table or value in a page, and writes down how as a recipe for `read`.
 * A page that cannot be read gives a reading with a reason. Only a wrong argument throws.
 */
export function learn(given: GivenPage, kind?: Kind, hints?: Hints): Reading {
  const page = pageFrom(given);
  if (kind != null && !isKind(kind)) {
    throw new TidemarkError(
      'invalid',
      `${quoted(String(kind))} is not a kind; the kinds are ${KINDS.join(', ')}.`,
    );
  }
  checkHints(hints ?? {});
  return learnFrom(openContent(page), kind, hints ?? {});
}

/** For a caller that reads the same page in other ways too, and so has opened it. */
export function learnFrom(content: Content, kind?: Kind, hints: Hints = {}): Reading {
  try {
    return unlessGarbled(content, learnContent(content, kind, hints), 'new');
  } catch (error) {
    return { status: 'empty', kind: kind ?? DEFAULT_KIND, records: [], reason: faultOfPage(error) };
  }
}
