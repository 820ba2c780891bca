import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { ordinal } from '../../text/phrases.ts';

function columnIn(ways: string[]): number | undefined {
  const paths = ways.filter((way) => !/^(?:name|order|attribute)/.test(way));
  const number = paths.map((path) => /cell(\d+)(?!.*cell)/.exec(path)?.[1]).find(Boolean);
  return number === undefined ? undefined : Number(number);
}

function shapeOf({ layout, start }: ListingRecipe): string {
  if (layout === 'grid') return 'a grid';
  return columnIn([start.path]) === undefined ? 'a list' : 'a table';
}

function moveOf(field: string, before: string[], after: string[]): string[] {
  const [from, to] = [columnIn(before), columnIn(after)];
  if (from && to && from !== to)
    return [`The ${field} column moved from ${ordinal(from)} to ${ordinal(to)}.`];
  const isKept =
    before[0] === after[0] || before.some((way) => way && !way.startsWith('order') && after.includes(way));
  return isKept ? [] : [`The ${field}s are marked up in a new way.`];
}

/** What changed between two recipes, for a person. Empty if nothing did that a person would see. */
export function describeChange(old: ListingRecipe, found: ListingRecipe): string {
  if (shapeOf(old) !== shapeOf(found)) return `The guide changed from ${shapeOf(old)} to ${shapeOf(found)}.`;
  return [
    ...moveOf('start time', [old.start.path, old.start.name], [found.start.path, found.start.name]),
    ...moveOf('title', old.title, found.title),
  ].join(' ');
}
