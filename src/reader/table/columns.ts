import { type DecimalMark, holdsCodes } from '../../table/numbers.ts';
import type { Content } from '../page/content.ts';
import type { Grid } from './grid.ts';
import {
  demandedMark,
  isAmbiguous,
  isBlank,
  markOfPage,
  numberOf,
  type Quantity,
  quantityOf,
} from './quantity.ts';

/** A column as this page shows it. */
export interface Column {
  /** Its name in the records: its header, unless a recipe knows it by another. */
  name: string;
  header: string;
  position: number;
  texts: string[];
  values: (string | number | null)[];
  fill: number;
  numeric: number;
  unit: string;
}

export interface Columns {
  columns: Column[];
  /** The decimal mark that the table's own numbers demand. */
  decimal: DecimalMark | undefined;
  /** A number such as "1.234" that nothing on the page explains. */
  guessed: string | undefined;
}

/** A column is one of numbers when this share of its values are. The rest stay text. */
const NUMERIC_SHARE = 0.6;

function typed(
  texts: string[],
  quantities: (Quantity | undefined)[],
  mark: DecimalMark,
): Omit<Column, 'name' | 'header' | 'position'> {
  const numbers = quantities.map((quantity) => quantity && numberOf(quantity, mark));
  const units = new Set(quantities.flatMap((quantity) => quantity?.unit || []));
  const filled = texts.filter((text) => !isBlank(text)).length;
  const numeric = filled && quantities.filter((quantity) => quantity !== undefined).length / filled;
  const readable = filled && numbers.filter((number) => number !== undefined).length / filled;
  // "300 g" beside "2 kg" would chart wrongly as 300 and 2.
  const holdsNumbers = readable >= NUMERIC_SHARE && units.size <= 1 && !holdsCodes(texts);
  return {
    texts,
    values: texts.map((text, row) =>
      isBlank(text) ? null : ((holdsNumbers ? numbers[row] : undefined) ?? text),
    ),
    fill: texts.length && filled / texts.length,
    numeric,
    unit: holdsNumbers ? ([...units][0] ?? '') : '',
  };
}

/** Reads a grid's data. The decimal mark is the one that the column demands, or else the table, the recipe or the page. */
export function readColumns(content: Content, grid: Grid, knownMark?: DecimalMark): Columns {
  const texts = grid.headers.map((_, column) => grid.dataRows.map((row) => grid.text(column, row)));
  const quantities = texts.map((column) => column.map(quantityOf));
  const demanded = quantities.map(demandedMark);
  const marks = new Set(demanded.filter((mark) => mark !== undefined));
  const decimal = marks.size === 1 ? [...marks][0] : undefined;
  const usual = decimal ?? knownMark ?? markOfPage(content);

  const columns = grid.headers.map((header, position) => ({
    name: header,
    header,
    position,
    ...typed(texts[position] ?? [], quantities[position] ?? [], demanded[position] ?? usual ?? '.'),
  }));
  const unexplained = usual ? [] : quantities.filter((_, position) => !demanded[position]).flat();
  return {
    columns,
    decimal,
    guessed: unexplained.find((quantity) => quantity && isAmbiguous(quantity))?.digits,
  };
}
