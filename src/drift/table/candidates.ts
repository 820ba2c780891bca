import type { Content } from '../../reader/page/content.ts';
import { cardsGrid } from '../../reader/table/cards.ts';
import { type Columns, readColumns } from '../../reader/table/columns.ts';
import type { Grid } from '../../reader/table/grid.ts';
import { gridsOf, shareOfHeaders } from '../../reader/table/grids.ts';
import type { TableRecipe } from '../../reader/table/recipe.ts';
import { findAgain } from '../standing.ts';
import { keyOf, pairColumns, type Pairs, SAME_CELLS, shareFound, shareUnchanged } from './pairing.ts';

/** A table of the page, compared with the recipe. */
export interface Trial extends Columns {
  grid: Grid;
  caption: string;
  pairs: Pairs;
  /** Where the rows of the recipe's sample are now. */
  rows: number[];
  asCards: boolean;
}

/** A table that has this share of the columns is the tracked one, damaged. */
const RECOGNISABLE = 0.5;

function trialOf(content: Content, recipe: TableRecipe, grid: Grid, asCards: boolean = false): Trial {
  const read = readColumns(content, grid, recipe.decimal);
  return { grid, caption: grid.caption, asCards, ...read, ...pairColumns(recipe, read.columns) };
}

/** The tables with the recipe's headers; failing those, the ones that have most of its columns by other evidence. */
export function candidatesFor(content: Content, recipe: TableRecipe): Trial[] {
  const headers = recipe.columns.map(({ header }) => header);
  const grids = gridsOf(content);
  const headed = grids.filter((grid) => shareOfHeaders(grid, headers) === 1);
  if (headed.length > 0) return headed.map((grid) => trialOf(content, recipe, grid));

  const trials = grids
    .filter(({ element }) => !element?.countTag('table'))
    .map((grid) => trialOf(content, recipe, grid));
  const most = trials.reduce((best, { pairs }) => Math.max(best, pairs.size), 0);
  const cards = most < headers.length && cardsGrid(content, headers, keyOf(recipe)?.header ?? '');
  if (cards) return [trialOf(content, recipe, cards, true)];
  return most >= RECOGNISABLE * headers.length ? trials.filter(({ pairs }) => pairs.size === most) : [];
}

export function keepsRows({ rows }: Trial): boolean {
  return shareFound(rows) >= SAME_CELLS;
}

/** Whether the cells themselves, beyond the keys, show that this is the table of the last check. */
export function keepsCells(trial: Trial, recipe: TableRecipe): boolean {
  const values = [...trial.pairs].filter(([known]) => known.name !== recipe.keyColumn);
  return (
    keepsRows(trial) &&
    values.every(([known, column]) => shareUnchanged(known, column, trial.rows) >= SAME_CELLS)
  );
}

export function choose(trials: Trial[], recipe: TableRecipe): Trial | undefined {
  const { standing } = recipe;
  const withRows = trials.filter(keepsRows);
  const standsThere = findAgain(trials, standing);
  const [sole] = withRows.length === 1 ? withRows : [];
  // Of several like tables, the only one with the known rows is it, unless the others have gone.
  const isByCaption = standsThere !== undefined && standing.caption !== '' && !standing.isCaptionShared;
  if (sole && trials.length > 1 && trials.length >= standing.count && !isByCaption) return sole;
  if (standsThere) return standsThere;
  const unchanged = trials.filter((trial) => keepsCells(trial, recipe));
  return unchanged.length === 1 ? unchanged[0] : undefined;
}
