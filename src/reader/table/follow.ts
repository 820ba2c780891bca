import { numberRepeats } from '../../table/unique-names.ts';
import { quoted } from '../../text/phrases.ts';
import type { Row } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import type { Applied, Relearned } from '../recipe/judge.ts';
import { findCards } from './cards.ts';
import { describeTableChange } from './changes.ts';
import { readColumns, type TableColumns } from './columns.ts';
import { buildTableFindings } from './findings.ts';
import type { PageGrid } from './grid.ts';
import { findGrids, holdsTables, isMadeUpHeader } from './grids.ts';
import { findHeaded, learnTable, NO_ROWS } from './learn.ts';
import { buildOccurrence, findOccurrence, headingsBefore, isRecaptioned } from './occurrence.ts';
import { type ColumnPairing, findSwapped, keepsCells, keepsRows, pairColumns } from './pairing.ts';
import { markOfPage } from './quantity.ts';
import type { TableRecipe } from './recipe.ts';

interface TableCandidate extends TableColumns, ColumnPairing {
  grid: PageGrid;
}

/** A table that has this share of the columns is the tracked one, damaged. */
const RECOGNISABLE = 0.5;

/** The tables with the recipe's headers; failing those, cards, or the tables that have most of its columns. */
function findTableCandidates(content: Content, recipe: TableRecipe): TableCandidate[] {
  const compare = (grid: PageGrid): TableCandidate => {
    const read = readColumns(grid, recipe.profile.decimal ?? markOfPage(content));
    return { grid, ...read, ...pairColumns(recipe, read.columns) };
  };
  const headers = recipe.columns.map(({ header }) => header);
  const headed = findHeaded(content, headers);
  if (headed.length > 0) return headed.map(compare);

  const isWide = (grid: PageGrid): boolean =>
    !holdsTables(grid) && grid.headers.length >= RECOGNISABLE * headers.length;
  const all = findGrids(content).filter(isWide).map(compare);
  const most = all.reduce((best, { pairs }) => Math.max(best, pairs.size), 0);
  const keyHeader = recipe.columns.find(({ name }) => name === recipe.keyColumn)?.header ?? '';
  const cards = most < headers.length && findCards(content, headers, keyHeader);
  if (cards) return [compare(cards)];
  return most >= RECOGNISABLE * headers.length ? all.filter(({ pairs }) => pairs.size === most) : [];
}

/** Whether the cells themselves, beyond the keys, show that this is the table of the last check. */
function isUnchanged({ pairs, rows }: TableCandidate, { keyColumn }: TableRecipe): boolean {
  return (
    keepsRows(rows) &&
    [...pairs].every(([known, column]) => known.name === keyColumn || keepsCells(known, column, rows))
  );
}

function choose(
  candidates: TableCandidate[],
  captions: string[],
  recipe: TableRecipe,
): TableCandidate | undefined {
  const { caption, count, isCaptionShared } = recipe.occurrence;
  const inPlace = candidates[findOccurrence(captions, recipe.occurrence)];
  if (inPlace && caption !== '' && !isCaptionShared) return inPlace;
  // Of several like tables, the only one with the known rows is it, unless the others have gone.
  const withRows = candidates.filter(({ rows }) => keepsRows(rows));
  if (withRows.length === 1 && candidates.length >= Math.max(2, count)) return withRows[0];
  const unchanged = withRows.filter((candidate) => isUnchanged(candidate, recipe));
  return inPlace ?? (unchanged.length === 1 ? unchanged[0] : undefined);
}

/** Why this may be something else in the tracked table's place. */
function findTableDoubt(
  candidate: TableCandidate,
  recipe: TableRecipe,
  now: TableRecipe,
): string | undefined {
  const [column, swapped] = findSwapped(candidate) ?? [];
  if (column && swapped)
    return `The values of the ${quoted(column.header)} column now stand under ${quoted(swapped.header)}.`;
  if (isUnchanged(candidate, recipe)) return undefined;
  const [before, after] = [recipe.occurrence.caption, now.occurrence.caption];
  if (!keepsRows(candidate.rows)) {
    if (now.asCards && !recipe.asCards)
      return 'The table is gone, and the cards in its place have other rows.';
    if (recipe.columns.every(({ header }) => isMadeUpHeader(header)) && (before === '' || before !== after))
      return 'The table has no headers, and none of its known rows is left to tell it by.';
  }
  if (now.asCards || !isRecaptioned(before, after)) return undefined;
  return `The table was headed ${quoted(before)} and is now headed ${quoted(after)}.`;
}

/** Known columns keep their names, whatever the page now calls them. */
function nameColumns({ columns, pairs }: TableCandidate): string[] {
  const named = new Map([...pairs].map(([{ name }, column]) => [column, name]));
  for (const column of columns) if (!named.has(column)) named.set(column, column.header);
  const names = numberRepeats([...named.values()], String);
  const byColumn = new Map(named.keys().map((column, at) => [column, names[at]!]));
  return columns.map((column) => byColumn.get(column)!);
}

function findAgain(content: Content, recipe: TableRecipe): Relearned<Row, TableRecipe> {
  const candidates = findTableCandidates(content, recipe);
  const captions = candidates.map(({ grid }) => grid.caption);
  const found = choose(candidates, captions, recipe);
  const { caption } = recipe.occurrence;
  if (!found) {
    const fate =
      candidates.length > 0 ? 'cannot be told from others like it any more' : 'is no longer on the page';
    return { status: 'lost', reason: `The table ${caption && `${quoted(caption)} `}${fate}.` };
  }
  if (found.grid.dataRows.length === 0) return NO_ROWS;
  const names = nameColumns(found);
  const key = found.columns[names.indexOf(recipe.keyColumn)];
  if (!key)
    return { status: 'lost', reason: `The table no longer has the ${quoted(recipe.keyColumn)} column.` };

  // A promotion's heading may come between a table and its own, which then still counts.
  const { element } = found.grid;
  const keepsHeading =
    captions.length === 1 &&
    element &&
    headingsBefore(element)
      .take(2)
      .some((text) => text === caption);
  const occurrence = buildOccurrence(keepsHeading ? [caption] : captions, candidates.indexOf(found));
  const findings = buildTableFindings(
    content,
    { ...found, names, key, occurrence },
    recipe.confidence,
    recipe,
  );
  const doubt = findTableDoubt(found, recipe, findings.recipe);
  const isRecognised = !doubt && findings.confidence === recipe.confidence;
  return { status: 'found', ...findings, support: keepsRows(found.rows) ? 2 : 1, isRecognised, doubt };
}

export function applyTable(content: Content, recipe: TableRecipe): Applied<Row, TableRecipe> {
  const found = findAgain(content, recipe);
  if (found.status === 'empty') return found;
  if (found.status === 'lost') return { status: 'lost', reason: found.reason! };
  const { isRecognised: _, doubt, ...findings } = found;
  const reason = doubt ?? describeTableChange(recipe, findings.recipe);
  return reason === undefined ? { ...findings, status: 'read' } : { status: 'lost', reason };
}

export function relearnTable(content: Content, recipe: TableRecipe): Relearned<Row, TableRecipe> {
  const found = findAgain(content, recipe);
  if (found.status !== 'lost') return found;
  const guess = learnTable(content);
  return guess.status === 'ok'
    ? { ...guess, status: 'found', isRecognised: false, doubt: found.reason }
    : found;
}
