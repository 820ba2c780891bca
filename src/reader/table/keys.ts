import { numberRepeats } from '../../table/unique-names.ts';
import type { TableColumn } from './columns.ts';
import type { PageGrid } from './grid.ts';
import type { TableRecipe } from './recipe.ts';
import { findLabelColumns, findQualifiers, isMostlyDistinct, readLabelColumn } from './row-labels.ts';

const MOST_REMEMBERED = 1000;

/**
 * A different key for each row. Rows that share one are told apart by their other labels, "Ash (North)", and
 * only failing those by their order, "Ash 2". `names` are the columns' names in the records.
 */
export function makeKeys(
  grid: PageGrid,
  columns: TableColumn[],
  names: string[],
  key: TableColumn,
  known: TableRecipe | undefined,
): { keys: string[]; repeats?: TableRecipe['repeats'] } {
  const texts = key.texts.map((text) => text || '(blank)');
  const numbered = numberRepeats(texts, String);
  const repeated = texts.filter((text, row) => text !== numbered[row]);
  if (repeated.length === 0 && !known?.repeats) return { keys: numbered };
  const own = readLabelColumn(grid, key.position);
  const qualifiers =
    known?.repeats?.labels.map((name) => readLabelColumn(grid, names.indexOf(name))) ??
    findQualifiers([own], findLabelColumns(grid, columns, key));
  if (qualifiers.length === 0) return { keys: numbered };

  const labelled = own.texts.map(
    (text, row) => `${text || '(blank)'} (${qualifiers.map((each) => each.texts[row]).join(', ')})`,
  );
  const qualified = numberRepeats(labelled, String);
  // Keys that repeat only now and then stay as they are, so that their history goes on.
  const isForAll = known?.repeats
    ? !known.repeats.only
    : (!known || known.isUpgraded) && !isMostlyDistinct(key);
  const only = isForAll
    ? undefined
    : new Set([...(known?.repeats?.only?.slice(-MOST_REMEMBERED) ?? []), ...repeated]);
  const isQualified = (row: number): boolean => only?.has(texts[row]!) ?? true;
  const aliases = known?.isUpgraded
    ? qualified.flatMap((text, row): [string, string][] => (isQualified(row) ? [[text, numbered[row]!]] : []))
    : known?.repeats?.aliases;
  const byLabels = new Map(aliases);
  return {
    keys: qualified.map((text, row) => (isQualified(row) ? (byLabels.get(text) ?? text) : texts[row]!)),
    repeats: {
      labels: qualifiers.map(({ position }) => names[position] ?? ''),
      ...(only && { only: [...only] }),
      ...(aliases && { aliases }),
    },
  };
}
