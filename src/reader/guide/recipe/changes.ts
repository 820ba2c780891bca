import { ordinal, quoted } from '../../../text/phrases.ts';
import type { GuideLayout, GuideRecipe } from './recipe.ts';

function listKeys({ records, start, title, fields }: GuideLayout): Record<string, string | undefined> {
  const path = records?.items.map((key) => (key === '*' ? '[*]' : `.${key}`)).join('');
  return { programmes: `$${path}`, ...fields, unit: undefined, start: start[0], title: title[0] };
}

function describeDataChanges(before: GuideLayout, after: GuideLayout): string | undefined {
  const [old, now] = [listKeys(before), listKeys(after)];
  const changes = Object.keys(old)
    .filter((field) => old[field] && now[field] && old[field] !== now[field])
    .map((field) => `The ${field} moved from ${quoted(old[field]!)} to ${quoted(now[field]!)}.`);
  if (old.length && old.length === now.length && before.fields.unit !== after.fields.unit)
    changes.push(`The length in ${quoted(old.length)} is written in another way.`);
  return changes.join(' ') || undefined;
}

function nameForm({ profile }: GuideRecipe): string {
  return profile ? (profile.form === 'data' ? 'data' : `a ${profile.form}`) : 'XMLTV';
}

export function describeGuideChange(before: GuideRecipe, after: GuideRecipe): string | undefined {
  const [oldForm, form] = [nameForm(before), nameForm(after)];
  if (oldForm !== form) return `The guide changed from ${oldForm} to ${form}.`;
  const [old, now] = [before.layout, after.layout];
  if (!old || !now) return undefined;
  if (form === 'data') return describeDataChanges(old, now);
  const [from, to] = [before.profile!.column, after.profile!.column];
  if (from && to && from !== to) return `The title column moved from ${ordinal(from)} to ${ordinal(to)}.`;
  // Class names that a build makes up change with every release of a site.
  const isKept = now.extent === old.extent && now.title.some((slot) => old.title.includes(slot));
  return isKept ? undefined : 'The programmes are marked up in a new way.';
}
