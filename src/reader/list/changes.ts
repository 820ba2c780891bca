import { ordinal, quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import { stableName } from '../page/naming.ts';
import { baseSlot } from './names.ts';
import { titleSlots } from './offers.ts';
import type { ListRecipe } from './recipe.ts';

const LONGEST_HEADER = 40;

function describeForm({ source, profile }: ListRecipe): string {
  if (source?.block === 'body') return profile.columns ? 'a CSV file' : 'a feed';
  if (source?.block) return 'data inside the page';
  if (source?.extent.startsWith('line')) return 'lines of text';
  return source?.extent === 'above' || /^tr\b/.test(source?.locator.items.at(-1) ?? '')
    ? 'a table'
    : 'a run of cards';
}

/** The header of the column that a slot is in, and its position from 1. */
function findColumn(
  slot: string | undefined,
  { profile }: ListRecipe,
): { header?: string; position: number } | undefined {
  const at =
    profile.columns?.findIndex((column) => slot === column || slot?.startsWith(`${column} › `)) ?? -1;
  const unheaded = /^column (\d+)/.exec(slot ?? '');
  if (unheaded) return { position: Number(unheaded[1]) };
  return at === -1 ? undefined : { header: profile.columns![at], position: at + 1 };
}

function describeFieldChange(field: string, [before, after]: ReturnType<typeof findColumn>[]): string[] {
  if (!before || !after) return [];
  const changes = [
    ...(after.header && before.header !== after.header ? [`is now headed ${quoted(after.header)}`] : []),
    ...(before.position === after.position
      ? []
      : [`moved from ${ordinal(before.position)} to ${ordinal(after.position)}`]),
  ];
  return changes.length > 0
    ? [`The ${clip(before.header ?? field, LONGEST_HEADER)} column ${changes.join(' and ')}.`]
    : [];
}

/** A slot or a step without the class names that a site's build makes anew. */
function withoutGeneratedNames(written: string): string {
  return baseSlot(
    written.replace(/[.#]([^\s.#[]+)/g, (_, name: string) =>
      stableName(name) ? `.${stableName(name)}` : '',
    ),
  );
}

function locatorKeyOf({ source }: ListRecipe): string {
  const { container = [], items = [] } = source?.locator ?? {};
  const steps = [...container, ...items];
  return [
    source?.block,
    source?.extent,
    ...(source?.block ? steps : steps.map(withoutGeneratedNames)),
  ].join();
}

/** What has changed between two recipes of a list, for a person; undefined if nothing has but generated names. */
export function describeListChange(before: ListRecipe, after: ListRecipe): string | undefined {
  if (!before.source) return undefined;
  if (before === after) return undefined;
  // One item showed too little of a layout to say that it has changed.
  if (before.profile.count === 1 && after.profile.count > 1) return undefined;
  const both = [before, after];
  const [was, is] = both.map(describeForm);
  if (was !== is) return `The list was ${was} and is now ${is}.`;
  const columns = [
    ...describeFieldChange(
      'price',
      both.map((recipe) => findColumn(recipe.fields.price[0], recipe)),
    ),
    ...describeFieldChange(
      'name',
      both.map((recipe) => findColumn(titleSlots(recipe.fields)[0], recipe)),
    ),
  ];
  if (columns.length > 0) return columns.join(' ');

  const overlap = (one: string[], other: string[]): boolean =>
    one.some((slot) => other.map(withoutGeneratedNames).includes(withoutGeneratedNames(slot)));
  const moved = [
    ...(overlap(before.fields.price, after.fields.price) ? [] : ['prices']),
    ...(overlap(titleSlots(before.fields), titleSlots(after.fields)) ? [] : ['names']),
  ];
  if (moved.length > 0) return `The ${moved.join(' and ')} are in a new place in each item.`;
  return locatorKeyOf(before) === locatorKeyOf(after) ? undefined : 'The list is in a new place in the page.';
}
