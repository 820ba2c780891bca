import type { ListReading } from '../../extract/list/candidates.ts';
import { firstSlot } from '../../extract/list/listing.ts';
import { titleSlots } from '../../extract/list/offers.ts';
import type { ListRecipe, ListSource } from '../../extract/list/recipe.ts';
import { stableName } from '../../reader/page/naming.ts';
import { ordinal, quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';

function formOf(source: ListSource): string {
  if (source.in === 'csv') return 'a CSV file';
  if (source.in === 'data') return source.block === 'body' ? 'a feed' : 'data inside the page';
  if (source.byLine) return 'lines of text';
  return source.byColumn || source.steps.at(-1) === 'tr' ? 'a table' : 'a run of cards';
}

/** The header of the column that a slot is in. */
function columnOf(slot: string | undefined, columns: string[] = []): string | undefined {
  return columns.find((column) => slot === column || slot?.startsWith(`${column} › `));
}

function columnChanges({ fields, normal }: ListRecipe, { listing, fields: now }: ListReading): string[] {
  const pairs = [
    [fields.price.slots[0], now.price.slots[0]],
    [titleSlots(fields)[0], titleSlots(now)[0]],
  ];
  return pairs.flatMap(([oldSlot, newSlot]) => {
    const before = columnOf(oldSlot, normal.columns);
    const after = columnOf(newSlot, listing.columns);
    if (before === undefined || after === undefined) return [];
    const from = normal.columns?.indexOf(before) ?? 0;
    const to = listing.columns?.indexOf(after) ?? 0;
    const changes = [
      ...(before === after ? [] : [`is now headed ${quoted(after)}`]),
      ...(from === to ? [] : [`moved from ${ordinal(from + 1)} to ${ordinal(to + 1)}`]),
    ];
    return changes.length > 0 ? [`The ${clip(before, 40)} column ${changes.join(' and ')}.`] : [];
  });
}

function unheadedColumnChange({ fields }: ListRecipe, { fields: now }: ListReading): string[] {
  const [from, to] = [fields, now].map(({ price }) => /^column (\d+)/.exec(price.slots[0] ?? '')?.[1]);
  return from && to && from !== to
    ? [`The price column moved from ${ordinal(Number(from))} to ${ordinal(Number(to))}.`]
    : [];
}

/** A slot or a step without the class names that a site's build makes anew. */
function lasting(written: string | undefined): string {
  const named = (written ?? '').replace(/[.#]([^\s.#[]+)/g, (_, name: string) =>
    stableName(name) ? `.${stableName(name)}` : '',
  );
  return firstSlot(named);
}

function lastingSource(source: ListSource): string {
  return JSON.stringify(source.in === 'markup' ? { ...source, steps: source.steps.map(lasting) } : source);
}

/** What has changed between the recipe's list and this one, for a person; undefined if nothing has but generated names. */
export function describeChange(recipe: ListRecipe, reading: ListReading): string | undefined {
  const [before, now] = [formOf(recipe.source), formOf(reading.listing.source)];
  if (before !== now) return `The list was ${before} and is now ${now}.`;
  const columns = [...columnChanges(recipe, reading), ...unheadedColumnChange(recipe, reading)];
  if (columns.length > 0) return columns.join(' ');

  const share = (one: string[], other: string[]): boolean =>
    one.some((slot) => other.map(lasting).includes(lasting(slot)));
  const moved = [
    ...(share(recipe.fields.price.slots, reading.fields.price.slots) ? [] : ['prices']),
    ...(share(titleSlots(recipe.fields), titleSlots(reading.fields)) ? [] : ['names']),
  ];
  if (moved.length > 0) return `The ${moved.join(' and ')} are in a new place in each item.`;
  return lastingSource(recipe.source) === lastingSource(reading.listing.source)
    ? undefined
    : 'The list is in a new place in the page.';
}
