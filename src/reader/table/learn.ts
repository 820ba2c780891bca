import { TidemarkError } from '../../error.ts';
import type { Content } from '../page/content.ts';
import type { Hints } from '../hints/hints.ts';
import type { Learned } from '../outcome.ts';
import type { Row } from '../kinds.ts';
import { enclosingFurniture } from '../../extract/structure/furniture.ts';
import { isHidden } from '../../extract/structure/visibility.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import { type Column, readColumns } from './columns.ts';
import { findingsOf } from './findings.ts';
import type { Grid } from './grid.ts';
import { gridsOf, shareOfHeaders } from './grids.ts';
import type { TableRecipe } from './recipe.ts';
import { isDated, standingAmong } from './standing.ts';

const WEIGHED_ROWS = 20;
/** A cell with more text than this is a part of the page's layout. */
const LONGEST_DATA_CELL = 200;
/** What a table's size is multiplied by. */
const WEIGHT = { headed: 2, figures: 2, outOfSight: 0.1, layout: 0.02 };
/** A column can be the key when this share of its cells differ. */
const DISTINCT_SHARE = 0.9;
const CONFIDENCE = { named: 1, clear: 0.9, contested: 0.65, guessedNumbers: 0.5 };
/** A table is the clear choice when it weighs this many times the next. */
const CLEAR_LEAD = 2;
const NAMED_HEADERS = 8;

/** How much data a table holds: its filled cells, counted for less where it only lays out the page. */
export function weightOf(grid: Grid): number {
  const { element } = grid;
  if (element && (element.countTag('table') > 0 || element.attribute('role') === 'presentation'))
    return WEIGHT.layout * grid.dataRows.length;
  const rows = grid.dataRows.slice(0, WEIGHED_ROWS);
  const texts = rows.flatMap((row) => grid.headers.map((_, column) => grid.text(column, row)));
  const filled = texts.filter((text) => text !== '' && text.length <= LONGEST_DATA_CELL);
  let weight = rows.length && (filled.length * grid.dataRows.length) / rows.length;
  if (grid.headers.length < 2) weight *= WEIGHT.layout;
  if (grid.dataRows[0] !== 0) weight *= WEIGHT.headed;
  if (filled.some((text) => /^\W{0,2}\d/.test(text))) weight *= WEIGHT.figures;
  if (element && (isHidden(element) || enclosingFurniture(element))) weight *= WEIGHT.outOfSight;
  return weight;
}

function chooseGrid(
  grids: Grid[],
  { table, keyColumn }: Hints,
): { grid: Grid; confidence: number } | undefined {
  if (table !== undefined) {
    const grid = grids[table];
    if (grid) return { grid, confidence: CONFIDENCE.named };
    throw new TidemarkError(
      'invalid',
      `There is no table ${table}: the page has ${counted(grids.length, 'table')}, counted from 0.`,
    );
  }
  const keyed = keyColumn === undefined ? [] : grids.filter((grid) => shareOfHeaders(grid, [keyColumn]) > 0);
  const weighed = (keyed.length > 0 ? keyed : grids).map((grid) => ({ grid, weight: weightOf(grid) }));
  const [best, next] = weighed.sort((one, other) => other.weight - one.weight);
  if (!best || best.weight === 0) return undefined;
  const isClear = best.weight >= CLEAR_LEAD * (next?.weight ?? 0);
  return { grid: best.grid, confidence: isClear ? CONFIDENCE.clear : CONFIDENCE.contested };
}

function distinctShare({ texts }: Column): number {
  return new Set(texts.filter((text) => text !== '')).size / texts.length;
}

/** Dates in the first column, or else the first names. A rank or a measure would not stay with its row. */
function likeliestKey(columns: Column[]): Column | undefined {
  const lasting = columns.filter(({ header }, position) => position === 0 || !isDated(header));
  const distinct = lasting.filter((column) => distinctShare(column) >= DISTINCT_SHARE);
  const isName = ({ values }: Column): boolean => values.every((value) => typeof value !== 'number');
  const dates = distinct.find(({ position, texts }) => position === 0 && texts.every(isDated));
  return dates ?? distinct.find(isName) ?? lasting.find(isName) ?? lasting[0];
}

function namedKey(columns: Column[], header: string): Column {
  const key = columns.find((column) => nameKey(column.header) === nameKey(header));
  if (key) return key;
  const names = columns.slice(0, NAMED_HEADERS).map((column) => quoted(column.header));
  const more = columns.length > NAMED_HEADERS ? ' and more' : '';
  throw new TidemarkError(
    'invalid',
    `The table has no column ${quoted(header)}; it has ${names.join(', ')}${more}.`,
  );
}

/** Finds the page's main table, or the one that the hints name. */
export function learnTable(content: Content, hints: Hints = {}): Learned<Row, TableRecipe> {
  const grids = gridsOf(content);
  const chosen = chooseGrid(grids, hints);
  if (!chosen) return { status: 'empty', reason: 'The page has no table with data in it.' };
  const { grid } = chosen;
  const { columns, decimal, guessed } = readColumns(content, grid);
  const key = hints.keyColumn === undefined ? likeliestKey(columns) : namedKey(columns, hints.keyColumn);
  if (!key || grid.dataRows.length === 0) return { status: 'empty', reason: 'The table has no rows.' };

  const headers = grid.headers.filter((header) => header === key.header || !isDated(header));
  const alike = grids.filter((other) => shareOfHeaders(other, headers) === 1);
  const standing = standingAmong(alike, grid);
  const confidence = guessed ? CONFIDENCE.guessedNumbers : chosen.confidence;
  return { status: 'ok', ...findingsOf(content, { grid, columns, key, standing, decimal }, confidence) };
}
