import * as z from 'zod/mini';
import { flag, UPGRADED } from '../recipe/base.ts';
import { type ListRecipe, type ListSource, listRecipeSchema, profileSchema } from './recipe.ts';

const slots = z.array(z.string());

/** A list's recipe from before recipes had a version. */
const unversionedSchema = z.object({
  source: z.object({
    in: z.enum(['markup', 'data', 'csv']),
    steps: z.optional(slots),
    leading: z.optional(z.number()),
    byLine: z.optional(z.boolean()),
    block: z.optional(z.string()),
    pattern: z.optional(z.array(z.nullable(z.union([z.string(), z.number()])))),
  }),
  fields: z.object({
    name: slots,
    seller: slots,
    price: z.object({ slots, pinned: flag }),
    availability: z.optional(z.string()),
    keyFrom: z.string(),
  }),
  normal: profileSchema,
});

function upgradeSource({
  in: place,
  steps = [],
  leading,
  byLine,
  block,
  pattern = [],
}: z.infer<typeof unversionedSchema>['source']): object {
  const extent: ListSource['extent'] = byLine ? 'line' : leading ? 'before' : 'node';
  if (place === 'markup')
    return { locator: { container: steps.slice(0, -1), items: steps.slice(-1) }, extent };
  if (place === 'csv') return { block: 'body', locator: { container: [], items: ['*'] }, extent };
  const items = [...(block === 'json-ld' ? [null] : []), ...pattern].map((key) =>
    typeof key === 'string' ? key : '*',
  );
  return { block, locator: { container: [], items }, extent };
}

/** Slots in markup used to name all of a node's classes, digits included. */
function upgradeSlot(slot: string): string {
  if (slot === 'item') return '';
  return slot.replace(
    /(?<=^|› )([a-z][a-z\d]*)(\.[^\s.[]+)[^\s[]*/g,
    (_, tag: string, first: string) => tag + first.replace(/\d+/g, ''),
  );
}

/** The remembered items find the fields again. The old locator and slots decide where none of them is left. */
export function upgradeList(unversioned: object): ListRecipe | undefined {
  const { data } = unversionedSchema.safeParse(unversioned);
  if (!data) return undefined;
  const { name, seller, price, availability, keyFrom } = data.fields;
  const convert = data.source.in === 'markup' ? upgradeSlot : String;
  return listRecipeSchema.safeParse({
    ...UPGRADED,
    kind: 'list',
    source: upgradeSource(data.source),
    fields: {
      name: name.map(convert),
      seller: seller.map(convert),
      price: price.slots.map(convert),
      arrangements: {},
      isPinned: price.pinned,
      availability: availability && convert(availability),
      keyFrom,
    },
    profile: data.normal,
  }).data;
}
