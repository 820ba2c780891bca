import type { Content } from '../../reader/page/content.ts';
import type { Verdict } from '../../reader/outcome.ts';
import type { Row } from '../../reader/kinds.ts';
import type { Column } from '../../reader/table/columns.ts';
import { findingsOf } from '../../reader/table/findings.ts';
import { isMadeUpHeader, numberRepeats } from '../../reader/table/grid.ts';
import { learnTable } from '../../reader/table/learn.ts';
import type { TableRecipe } from '../../reader/table/recipe.ts';
import { isDated, isUnderHeading, type Standing, standingAmong } from '../../reader/table/standing.ts';
import { ordinal, quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import { isRecaptioned } from '../standing.ts';
import { candidatesFor, choose, keepsCells, keepsRows, type Trial } from './candidates.ts';
import { doubtOf } from './doubts.ts';

type TableVerdict = Verdict<Row, TableRecipe>;

const CONFIDENCE = { ok: 1, repaired: 0.8, proposal: 0.4 };
const MOST_CHANGES_TOLD = 3;

function changesOf(trial: Trial, recipe: TableRecipe, isOrdered: boolean): string[] {
  if (trial.asCards) return recipe.asCards ? [] : ['The table is now shown as cards.'];
  const changes = recipe.asCards ? ['The cards are now shown as a table.'] : [];
  const paired = new Set(trial.pairs.values());
  const others = trial.columns.filter((column) => !paired.has(column));
  for (const [{ header, position }, column] of trial.pairs) {
    const name = `The ${quoted(header)} column`;
    if (nameKey(header) !== nameKey(column.header))
      changes.push(`${name} is now called ${quoted(column.header)}.`);
    else if (position !== column.position && others.length === 0 && isOrdered) {
      changes.push(`${name} moved from ${ordinal(position + 1)} to ${ordinal(column.position + 1)}.`);
    }
  }
  const added = others.filter(({ header }) => !isDated(header));
  return [...changes, ...added.map(({ header }) => `The table has a new column, ${quoted(header)}.`)];
}

/** A promotion's heading may come between a table and its own, which then still counts. */
function standingOf(trial: Trial, trials: Trial[], { standing: { caption } }: TableRecipe): Standing {
  const standing = standingAmong(trials, trial);
  const { element } = trial.grid;
  const keepsHeading = trials.length === 1 && element !== undefined && isUnderHeading(element, caption);
  return keepsHeading ? { ...standing, caption } : standing;
}

/** Whether something else than the tracked table now stands in its place. */
function doubtOfIdentity(trial: Trial, recipe: TableRecipe, standing: Standing): string | undefined {
  if (keepsCells(trial, recipe)) return undefined;
  if (trial.asCards && !recipe.asCards && !keepsRows(trial))
    return 'The table is gone, and the cards in its place have other rows.';
  const { caption } = recipe.standing;
  const isHeaderless = recipe.columns.every(({ header }) => isMadeUpHeader(header));
  if (isHeaderless && !keepsRows(trial) && (caption === '' || caption !== standing.caption)) {
    return 'The table has no headers, and none of its known rows is left to tell it by.';
  }

  if (trial.asCards || !isRecaptioned(caption, standing.caption)) return undefined;
  return `The table was headed ${quoted(caption)} and is now headed ${quoted(trial.caption)}.`;
}

/** Known columns keep their names, whatever the page now calls them. */
function namedColumns({ columns, pairs }: Trial): Column[] {
  const paired = new Set(pairs.values());
  const added = columns.filter((column) => !paired.has(column));
  const names = numberRepeats([
    ...[...pairs.keys()].map(({ name }) => name),
    ...added.map(({ header }) => header),
  ]);
  for (const [at, column] of [...paired, ...added].entries()) column.name = names[at] ?? column.header;
  return columns;
}

function brokenWithGuess(content: Content, reason: string): TableVerdict {
  const guess = learnTable(content);
  if (guess.status === 'empty') return { status: 'broken', reason };
  const { status: _, ...proposal } = guess;
  return { status: 'broken', reason, proposal: { ...proposal, confidence: CONFIDENCE.proposal } };
}

/** Reads a table with its recipe, and judges whether the values can be trusted. */
export function judgeTable(content: Content, recipe: TableRecipe): TableVerdict {
  const trials = candidatesFor(content, recipe);
  const trial = choose(trials, recipe);
  if (!trial) {
    const name = recipe.standing.caption ? `The table ${quoted(recipe.standing.caption)}` : 'The table';
    const fate =
      trials.length > 0 ? 'cannot be told from others like it any more' : 'is no longer on the page';
    return brokenWithGuess(content, `${name} ${fate}.`);
  }
  const rowCount = trial.grid.dataRows.length;
  if (rowCount === 0) return { status: 'empty', reason: 'The table has no rows.' };

  const standing = standingOf(trial, trials, recipe);
  const doubt =
    doubtOf(recipe, trial.pairs, rowCount, trial.rows) ?? doubtOfIdentity(trial, recipe, standing);
  const changes = changesOf(trial, recipe, content.format !== 'json');
  const columns = namedColumns(trial);
  const key = columns.find(({ name }) => name === recipe.keyColumn);
  if (!key) return brokenWithGuess(content, doubt ?? 'The table no longer has its key column.');

  const found = {
    ...trial,
    key,
    standing,
    decimal: trial.decimal ?? recipe.decimal,
  };
  if (doubt)
    return { status: 'broken', reason: doubt, proposal: findingsOf(content, found, CONFIDENCE.proposal) };
  if (changes.length === 0)
    return { status: 'ok', ...findingsOf(content, found, CONFIDENCE.ok), support: keepsRows(trial) ? 2 : 1 };
  const reason = changes.slice(0, MOST_CHANGES_TOLD).join(' ');
  return { status: 'repaired', reason, ...findingsOf(content, found, CONFIDENCE.repaired) };
}
