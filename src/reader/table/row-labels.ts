// A row is held by its labels, never by its position: a key, and the other labels that tell repeated keys apart.
import { nameKey } from '../../text/tidy.ts';
import { distinctShare, sample } from '../statistics.ts';
import { readColumns, type TableColumn } from './columns.ts';
import type { CellPosition, PageGrid } from './grid.ts';
import { isDated, isIdentity } from './headers.ts';

/** The labels of the data rows in one column. The headings of groups of rows are column -1. */
export interface LabelColumn {
  position: number;
  texts: string[];
}

/** A row's labels as one text: "North / Ash". */
export const LABEL_JOINT = ' / ';
/** A column can be the key when this share of its cells differ. */
const DISTINCT_SHARE = 0.9;
const SAMPLED_ROWS = 20;
const MOST_LABEL_COLUMNS = 8;
const LONGEST_LABEL = 200;

export function isMostlyDistinct({ texts }: LabelColumn): boolean {
  return new Set(texts.filter(Boolean)).size >= DISTINCT_SHARE * texts.length;
}

function holdsNames({ values, fill }: TableColumn): boolean {
  return fill > 0 && values.every((value) => typeof value !== 'number');
}

function holdsDates({ texts }: LabelColumn): boolean {
  return sample(texts, SAMPLED_ROWS).every(isDated);
}

/** Dates in the first column, or else the first names. A rank or a measure would not stay with its row. */
export function chooseKey(columns: TableColumn[]): TableColumn | undefined {
  const lasting = columns.filter(({ header, position }) => position === 0 || !isDated(header));
  const isKey = (column: TableColumn): boolean =>
    (holdsNames(column) || (column.position === 0 && holdsDates(column))) && isMostlyDistinct(column);
  return lasting.find(isKey) ?? lasting.find(holdsNames) ?? lasting[0];
}

/** A column's labels. An empty cell of the first stands for the one above, as it does where a span was exported. */
export function readLabelColumn(grid: PageGrid, position: number): LabelColumn {
  let [label, above] = ['', 0];
  const texts = grid.dataRows.map((row) => {
    if (position >= 0) return (label = grid.text(position, row) || (position === 0 ? label : ''));
    for (; above < row; above++) {
      if (grid.element && grid.node(0, above) === grid.node(1, above)) label = grid.text(0, above) || label;
    }
    above++;
    return label;
  });
  return { position, texts };
}

/** The columns that may label a row beside its key: headings of groups, names, dates, and then serial numbers. */
export function findLabelColumns(grid: PageGrid, columns: TableColumn[], key: TableColumn): LabelColumn[] {
  const others = columns.filter((column) => column !== key && !isDated(column.header));
  const dates = others.filter(holdsDates);
  const names = others.filter(
    (column) => holdsNames(column) && column.numeric < 0.5 && !dates.includes(column),
  );
  const serials = others.filter((column) => column.numeric === 1 && isIdentity(column.header));
  const groups = readLabelColumn(grid, -1);
  const own = [...names, ...dates, ...serials]
    .slice(0, MOST_LABEL_COLUMNS)
    .map(({ position }) => readLabelColumn(grid, position));
  return new Set(groups.texts).size > 1 ? [groups, ...own] : own;
}

/** Of some columns, in order, those that each tell more rows apart than the chosen ones and those before. */
export function findQualifiers(chosen: LabelColumn[], others: LabelColumn[]): LabelColumn[] {
  let labels = chosen[0]!.texts.map((_, row) => chosen.map(({ texts }) => texts[row]).join('\n'));
  return others.filter(({ texts }) => {
    const joined = labels.map((label, row) => `${label}\n${texts[row]}`);
    return distinctShare(joined) > distinctShare(labels) && (labels = joined);
  });
}

/** All the labels of a cell's row, from the left. None in a series of dates, where "the first row" is meant. */
export function labelRow({ grid, column, row }: CellPosition & { grid: PageGrid }): string[] {
  const others = readColumns(grid).columns.filter(({ position }) => position !== column);
  const before = others.slice(0, column);
  const key = chooseKey(before.some(holdsNames) ? before : others);
  if (!key || holdsDates(key) || (!holdsNames(key) && key.position > 0)) return [];

  const labelColumns = findLabelColumns(grid, others, key);
  // What stands before the key names its group. What follows may be a measure, and counts only if it must.
  const groups = labelColumns.filter((each) => each.position < key.position && !holdsDates(each));
  const chosen = [...groups, readLabelColumn(grid, key.position)];
  const at = grid.dataRows.indexOf(row);
  const labels = [...chosen, ...findQualifiers(chosen, labelColumns)]
    .sort((one, other) => one.position - other.position)
    .map(({ texts }) => texts[at]!);
  return labels.some(({ length }) => length > LONGEST_LABEL) ? [] : labels.filter(Boolean);
}

/** The rows that have a label in their leftmost column with it, or else all of its parts, in their order. */
export function findRows(grid: PageGrid, label: string): number[] {
  const [wanted, parts] = [nameKey(label), label.split(LABEL_JOINT).map(nameKey)];
  for (const column of grid.headers.keys()) {
    const rows = grid.dataRows.filter((row) => nameKey(grid.text(column, row)) === wanted);
    if (rows.length > 0) return rows;
  }
  if (parts.length === 1) return [];
  const columns = [-1, ...grid.headers.keys()].map((position) => readLabelColumn(grid, position));
  return grid.dataRows.filter((_, at) => {
    const cells = columns.flatMap(({ texts }) => texts[at]!.split(LABEL_JOINT));
    return cells.reduce((found, cell) => found + Number(nameKey(cell) === parts[found]), 0) === parts.length;
  });
}
