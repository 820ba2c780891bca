import type { ConditionOf } from '../../alerts/condition.ts';
import type { Row } from '../../reader/kinds.ts';
import { quoted, shortName } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import type { Check } from '../../store/checks.ts';
import type { RowDifference } from '../../store/news.ts';
import type { Rule } from '../../store/rules.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';

const MOST_NAMED = 3;

/** A row that came or went has no column. */
interface CellChange {
  row: string;
  column?: string;
  text: string;
}

function valueText(value: Row[string] | undefined): string {
  return typeof value === 'string' ? quoted(value) : String(value ?? 'nothing');
}

function changesIn({ key: row, before, after }: RowDifference): CellChange[] {
  if (!before || !after)
    return [{ row, text: `${row ? quoted(row) : 'a row'} is ${after ? 'new' : 'gone'}` }];
  return Object.keys(after)
    .filter((column) => Object.hasOwn(before, column) && before[column] !== after[column])
    .map((column) => {
      const subject = shortName(row ? `${column} of ${row}` : column);
      return {
        row,
        column,
        text: `${subject} went from ${valueText(before[column])} to ${valueText(after[column])}`,
      };
    });
}

function isWatched(change: CellChange, { row, column }: ConditionOf<'value_changed'>): boolean {
  if (row !== undefined && nameKey(row) !== nameKey(change.row)) return false;
  if (column === undefined) return true;
  return change.column === undefined ? row !== undefined : nameKey(column) === nameKey(change.column);
}

/** All that one check found changed is one alert. */
export function alertOnValues(store: Store, source: Source, { sourceId, at }: Check, rules: Rule[]): void {
  const conditions = rules.flatMap(({ condition }) =>
    condition.type === 'value_changed' ? [condition] : [],
  );
  if (conditions.length === 0 || !store.checks.lastGood(sourceId, at)) return;
  const changes = store.news
    .rowsChangedAt(sourceId, at)
    .flatMap(changesIn)
    .filter((change) => conditions.some((condition) => isWatched(change, condition)));
  if (changes.length === 0) return;
  const named = changes.slice(0, MOST_NAMED).map(({ text }) => text);
  if (changes.length > MOST_NAMED) named.push(`and ${changes.length - MOST_NAMED} more`);
  store.alerts.raise({
    sourceId,
    at,
    type: 'value_changed',
    message: `${shortName(source.title)}: ${named.join('; ')}.`,
  });
}
