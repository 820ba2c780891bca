import type { Content } from '../page/content.ts';
import { scalarsWhere } from '../hints/data-matches.ts';
import { labelsOf } from '../hints/labels.ts';
import type { HintMatch } from '../hints/match.ts';
import { enclosingFurniture } from '../../extract/structure/furniture.ts';
import { matchesAt } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import { quantityOf } from '../table/quantity.ts';
import { isLasting } from './naming.ts';

export interface Labelled {
  label: string;
  match: HintMatch;
}

const MOST_CANDIDATES = 200;
const LONGEST_TEXT_VALUE = 40;
const NO_MEASURE = /©|copyright|^(?:tel|phone|fax|page|id|.*[_ ]id|version|code|status|timestamp)\.?$/i;

function inMarkup(content: Content): Labelled[] {
  const found: Labelled[] = [];
  for (const { text, isMarked, value } of labelsOf(content.document)) {
    const match = isLasting(text) ? value() : undefined;
    if (!match?.text || (match.element && enclosingFurniture(match.element))) continue;
    if (quantityOf(match.text) || (isMarked && match.text.length <= LONGEST_TEXT_VALUE))
      found.push({ label: text, match });
    if (found.length === MOST_CANDIDATES) break;
  }
  return found;
}

function inCsv(content: Content): Labelled[] {
  return gridsOf(content).flatMap((grid) => {
    const rows = grid.dataRows.slice(0, MOST_CANDIDATES);
    const isOneRecord = rows.length === 1;
    const cells = isOneRecord
      ? grid.headers.map((_, column) => ({ column, row: rows[0] ?? 0 }))
      : rows.map((row) => ({ column: 1, row }));
    return matchesAt(content, grid, cells).map((match, at) => ({
      label: (isOneRecord ? grid.headers[at] : grid.text(0, rows[at] ?? 0)) ?? '',
      match,
    }));
  });
}

function inData(content: Content): Labelled[] {
  let count = 0;
  return scalarsWhere(content, () => count++ < MOST_CANDIDATES).map((match) => {
    const key = match.path?.findLast((step) => typeof step === 'string' && !step.startsWith('#'));
    return { label: String(key ?? 'Value').replace(/^@/, ''), match };
  });
}

/** The labelled values of a page: measures first, then the others, each in page order. */
export function labelledValues(content: Content): Labelled[] {
  const search = content.format === 'html' ? inMarkup : content.format === 'csv' ? inCsv : inData;
  const found = search(content).filter(({ label, match }) => label !== '' && match.text !== '');
  const rank = ({ label, match }: Labelled): number =>
    NO_MEASURE.test(label) ? 2 : Number(!quantityOf(match.text));
  return found.sort((one, other) => rank(one) - rank(other));
}
