import * as z from 'zod/mini';
import { flag, UPGRADED } from '../recipe/base.ts';
import type { DataSource } from './evidence/data-offers.ts';
import { fieldsSchema, identitySchema, type PriceRecipe } from './recipe.ts';

const SOURCES = {
  'json-ld': 'json-ld',
  microdata: 'microdata',
  rdfa: 'rdfa',
  meta: 'open-graph',
  state: 'state',
  attributes: 'attribute',
} satisfies Record<string, DataSource>;

const text = z.optional(z.string());
const path = z.array(z.string());
const sources = z.array(z.enum(Object.keys(SOURCES) as (keyof typeof SOURCES)[]));

const unversionedSchema = z.object({
  product: z.extend(identitySchema, { heading: z.optional(z.object({ text: z.string(), path })) }),
  shown: z.optional(
    z.object({ path, offset: z.number(), label: text, role: text, isFaint: flag, formerPrice: text }),
  ),
  data: sources,
  misleadingData: z.optional(sources),
  variant: text,
  fields: z.optional(fieldsSchema),
  isChosen: flag,
  last: z.object({ amount: z.nullable(z.string()), currency: z.nullable(z.string()), listPrice: text }),
  otherAmounts: z.record(z.string(), z.number()),
});

export function upgradePrice(unversioned: object): PriceRecipe | undefined {
  const old = unversionedSchema.safeParse(unversioned).data;
  if (!old) return undefined;
  const { heading, ...product } = old.product;
  const { shown, last } = old;
  const others = Object.keys(old.otherAmounts).map((amount) => ({
    amount,
    label: '',
    element: (amount === last.listPrice && shown?.formerPrice) || '',
  }));
  return {
    ...UPGRADED,
    kind: 'price',
    product,
    heading: heading && { ...heading, position: 0 },
    shown: shown && {
      path: shown.path,
      label: shown.label?.replace(/ +/g, ' ') ?? '',
      offset: shown.offset,
      role: shown.role,
      isReplaced: (old.isChosen && shown.role === 'former') || undefined,
      isAside: shown.isFaint,
    },
    data: old.data.map((name) => ({ source: SOURCES[name], key: old.variant ?? '', position: 0, count: 0 })),
    otherData: old.misleadingData?.map((name) => SOURCES[name]) ?? [],
    reach: [0, 0],
    fields: old.fields,
    isChosen: old.isChosen,
    profile: { ...last, others },
  };
}
