import { type DecimalMark, holdsCodes } from '../../table/numbers.ts';
import type { PageGrid } from './grid.ts';
import { demandedMark, isAmbiguous, numberOf, parseQuantity, saysNoValue } from './quantity.ts';

/** A column as this page shows it. */
export interface TableColumn {
  header: string;
  position: number;
  texts: string[];
  values: (string | number | null)[];
  /** The share of rows that have a value in it, and the share of those values that are numbers. */
  fill: number;
  numeric: number;
  unit: string;
}

export interface TableColumns {
  columns: TableColumn[];
  /** The decimal mark that the table's own numbers demand. */
  decimal: DecimalMark | undefined;
  /** Whether it has a number such as "1.234" that nothing explains. */
  isGuessed: boolean;
}

/** A column is one of numbers when this share of its values are. The rest stay text. */
const NUMERIC_SHARE = 0.6;

/** Reads a grid's data. The decimal mark is the one that the column demands, or else the table, or the known one. */
export function readColumns(grid: PageGrid, knownMark?: DecimalMark): TableColumns {
  const parsed = grid.headers.map((header, position) => {
    const texts = grid.dataRows.map((row) => grid.text(position, row));
    const quantities = texts.map(parseQuantity);
    return { header, position, texts, quantities, mark: demandedMark(quantities) };
  });
  const marks = new Set(parsed.flatMap(({ mark }) => mark ?? []));
  const decimal = marks.size === 1 ? [...marks][0] : undefined;
  const usual = decimal ?? knownMark;

  const columns = parsed.map(({ header, position, texts, quantities, mark }): TableColumn => {
    const numbers = quantities.map((quantity) => quantity && numberOf(quantity, mark ?? usual ?? '.'));
    const written = quantities.filter((quantity) => quantity !== undefined);
    const units = new Set(written.map(({ unit }) => unit).filter(Boolean));
    const filled = texts.filter((text) => !saysNoValue(text)).length;
    const readable = filled && numbers.filter((number) => number !== undefined).length / filled;
    // "300 g" beside "2 kg" would chart wrongly as 300 and 2.
    const holdsNumbers = readable >= NUMERIC_SHARE && units.size <= 1 && !holdsCodes(texts);
    return {
      header,
      position,
      texts,
      values: texts.map(
        (text, row) => (holdsNumbers ? numbers[row] : undefined) ?? (saysNoValue(text) ? null : text),
      ),
      fill: texts.length && filled / texts.length,
      numeric: filled && written.length / filled,
      unit: holdsNumbers ? ([...units][0] ?? '') : '',
    };
  });
  const isGuessed = !usual && parsed.some(({ mark, quantities }) => !mark && quantities.some(isAmbiguous));
  return { columns, decimal, isGuessed };
}
