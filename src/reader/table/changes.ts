import { counted, quoted } from '../../text/phrases.ts';
import { describeColumnChange } from './headers.ts';
import type { ColumnRecipe, TableRecipe } from './recipe.ts';

/** A share that moves by this much is no ordinary change. */
const COLLAPSE = 0.7;
/** A table of at least this many rows has lost them when fewer than this share are left. */
const SHRINKING = { fewestRows: 12, shareLeft: 0.2 };
const MOST_CHANGES_TOLD = 3;

function byName({ columns }: TableRecipe): Map<string, ColumnRecipe> {
  return new Map(columns.map((column) => [column.name, column]));
}

function findFaultOfColumn(known: ColumnRecipe, now: ColumnRecipe): string | undefined {
  const name = `The ${quoted(known.header)} column`;
  if (known.fill - now.fill >= COLLAPSE && now.fill === 0 && now.sample.every((text) => text === ''))
    return `${name} is now empty.`;
  if (known.fill === 0 || now.fill === 0) return undefined;
  if (known.numeric - now.numeric >= COLLAPSE) return `${name} held numbers and now holds text.`;
  if (now.numeric - known.numeric >= COLLAPSE) return `${name} held text and now holds numbers.`;
  const isOtherUnit = known.unit && now.unit && known.unit !== now.unit;
  return isOtherUnit ? `${name} was in ${known.unit} and is now in ${now.unit}.` : undefined;
}

/** Why a table cannot be trusted, however surely it was found: it has lost a column or its rows, or changed a type. */
export function findTableFault(before: TableRecipe, after: TableRecipe): string | undefined {
  const columns = byName(after);
  const lost = before.columns.find(({ name }) => !columns.has(name));
  if (lost) return `The table no longer has the ${quoted(lost.header)} column.`;
  const [had, has] = [before.profile.rowCount, after.profile.rowCount];
  if (had >= SHRINKING.fewestRows && has < SHRINKING.shareLeft * had)
    return `The table had about ${counted(had, 'row')} and now has ${has}.`;
  return before.columns.map((known) => findFaultOfColumn(known, columns.get(known.name)!)).find(Boolean);
}

export function describeTableChange(before: TableRecipe, after: TableRecipe): string | undefined {
  if (after.asCards) return before.asCards ? undefined : 'The table is now shown as cards.';
  const knowns = byName(before);
  const added = after.columns.filter(({ name }) => !knowns.has(name));
  // The keys of JSON have no order, and its tables have a path for their caption.
  const isOrdered = added.length === 0 && !after.occurrence.caption.startsWith('$');
  const changes = after.columns.map(({ name, header, position }) => {
    const known = knowns.get(name);
    if (!known) return `The table has a new column, ${quoted(header)}.`;
    return describeColumnChange(known, { header, position: isOrdered ? position : known.position });
  });
  const all = [before.asCards && 'The cards are now shown as a table.', ...changes].filter(Boolean);
  return all.slice(0, MOST_CHANGES_TOLD).join(' ') || undefined;
}
