import * as z from 'zod/mini';
import { machineZone } from '../../../values/zone.ts';
import { UPGRADED } from '../../recipe/base.ts';
import { XMLTV_RECIPE } from '../xmltv.ts';
import type { GuideRecipe } from './recipe.ts';

const field = z.object({
  up: z.optional(z.number()),
  path: z.union([z.literal('key'), z.array(z.union([z.string(), z.number()]))]),
});
const memory = { knownTitles: z.optional(z.array(z.string())), knownLabels: z.optional(z.array(z.string())) };

const unversionedSchema = z.union([
  z.object({ layout: z.literal('feed'), format: z.literal('xmltv') }),
  z.object({ layout: z.literal('feed'), fields: z.object({ start: field, title: field }), ...memory }),
  z.object({
    layout: z.enum(['list', 'grid']),
    title: z.array(z.string()),
    taught: z.optional(z.boolean()),
    ...memory,
  }),
]);

function toSlot({ up, path }: z.infer<typeof field>): string | undefined {
  if (path === 'key' || path.length === 0) return undefined;
  return [...(up ? [`^${up}`] : []), ...path.map((key) => (typeof key === 'number' ? '*' : key))].join('.');
}

/** "name .title/a 1" and "path cell2/a 1" as CSS. The closing number counts the matches, and is kept after a #. */
function toSelector(locators: string[]): string | undefined {
  const [, steps, order] =
    locators.map((locator) => /^name (\S+) (\d+)$/.exec(locator)).find(Boolean) ??
    locators.map((locator) => /^path ([^.\s]+) (\d+)$/.exec(locator)).find(Boolean) ??
    [];
  const toStep = (step: string): string =>
    step.startsWith('.')
      ? `[class*=${JSON.stringify(step.slice(1))}]`
      : step.replace(/^cell(\d+)$/, ':is(td, th):nth-child($1)');
  return steps && `${steps.split('/').map(toStep).join(' ')} #${order}`;
}

/** The next reading finds the guide afresh, and knows it by its titles or by where they stood. */
export function upgradeGuideRecipe(unversioned: object): GuideRecipe | undefined {
  const old = unversionedSchema.safeParse(unversioned).data;
  if (!old || 'format' in old) return old && XMLTV_RECIPE;
  return {
    ...UPGRADED,
    kind: 'guide',
    titles: old.knownTitles ?? [],
    labels: old.knownLabels ?? [],
    // Where neither the user nor the page gave a zone, the source's programmes have been read in the machine's.
    zone: { name: machineZone(), from: 'machine' },
    ...(old.layout === 'feed'
      ? { formerTitle: toSlot(old.fields.title), formerStart: toSlot(old.fields.start) }
      : { formerTitle: toSelector(old.title), ...(old.taught && { isTaught: true }) }),
  };
}
