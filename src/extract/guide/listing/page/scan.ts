import type { Document } from '../../../../markup/index.ts';
import type { Day } from '../../../../values/day.ts';
import type { Content } from '../../../../reader/page/content.ts';
import type { Page } from '../../../../reader/page/page.ts';
import { askedDay } from '../../setting.ts';
import { withStartsOnAir } from './attribute-marks.ts';
import { withHalvesOfDay } from './half-of-day.ts';
import { withLooseTimes } from './loose-times.ts';
import { findMarks, type Mark } from './marks.ts';
import { type Piece, piecesOf } from './pieces.ts';

/** A page's text and clock times: what every way of reading it starts from. */
export interface Scan {
  page: Page;
  document: Document;
  pieces: Piece[];
  marks: Mark[];
  asked: Day | undefined;
}

export function scanPage({ page, document }: Content): Scan {
  const pieces = withLooseTimes(piecesOf(document));
  const marks = withStartsOnAir(pieces, withHalvesOfDay(pieces, findMarks(pieces)), page);
  return { page, document, pieces, marks, asked: askedDay(page) };
}
