import { keyOf } from '../hints/by-label.ts';
import { valuesWhere } from '../hints/in-data.ts';
import { findLabels } from '../hints/labels.ts';
import type { HintMatch } from '../hints/match.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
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

function* inMarkup(content: Content): Generator<Labelled> {
  for (const { text: label, isMarked, findValue } of findLabels(content)) {
    const match = isLasting(label) && findValue();
    if (!match || !match.text || match.node?.region) continue;
    if (quantityOf(match.text) || (isMarked && match.text.length <= LONGEST_TEXT_VALUE))
      yield { label, match };
  }
}

/** The cells of the only row under their headers, or else the second cell of each row beside its first. */
function inCsv(content: Content): Labelled[] {
  const grid = gridsOf(content)[0]!;
  const { dataRows, headers } = grid;
  const cells =
    dataRows.length === 1
      ? headers.map((label, column) => ({ label, column, row: dataRows[0]! }))
      : dataRows.map((row) => ({ label: grid.text(0, row), column: 1, row }));
  const matches = matchesAt(content, grid, cells.slice(0, MOST_CANDIDATES));
  return matches.map((match, at) => ({ label: cells[at]!.label, match }));
}

function inData(content: Content): Labelled[] {
  let count = 0;
  const matches = valuesWhere(content, () => count++ < MOST_CANDIDATES);
  return matches.map((match) => ({ label: keyOf(match.node as DataNode) || 'Value', match }));
}

/** The labelled values of a page: measures first, then the others, each in page order. */
export function findLabelledValues(content: Content): Labelled[] {
  const search = content.format === 'html' ? inMarkup : content.format === 'csv' ? inCsv : inData;
  const rank = ({ label, match }: Labelled): number =>
    label.includes('©') || LABEL_WORDS.has(label, 'reference') ? 2 : Number(!quantityOf(match.text));
  return Iterator.from(search(content))
    .filter(({ label, match }) => label !== '' && match.text !== '')
    .take(MOST_CANDIDATES)
    .toArray()
    .sort((one, other) => rank(one) - rank(other));
}
