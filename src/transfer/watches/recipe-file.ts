import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { isKey, KEY_MARK, maskKeys } from '../../fetch/address-keys.ts';
import type { Recipe } from '../../reader/reading.ts';
import { KINDS } from '../../reader/kinds.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { plainJson } from '../../text/controls.ts';
import { sharedJson } from '../sharing.ts';
import { Fields, notCarried } from './fields.ts';
import type { WatchEntry, WatchFile } from './watch.ts';

const FORMAT = 'tidemark-recipes';
const VERSION = 1;

const sourceSchema = z.looseObject({
  url: z.string(),
  title: z.string().optional(),
  recipe: z.looseObject({ kind: z.enum(KINDS) }),
});

function describe(store: Store, source: Source): unknown {
  const { id, url, title, everySeconds, timezone, options } = structuredClone(source);
  for (const field of options.guide?.form?.fields ?? []) {
    if (isKey(field.name, field.value)) field.value = KEY_MARK;
  }
  for (const list of options.guide?.lists ?? []) {
    if (list.values.some((value) => isKey(list.name, value))) list.values = [KEY_MARK];
  }
  const { recipe } = store.recipes.current(id);
  const described = {
    url: maskKeys(url),
    title,
    everySeconds,
    timezone: timezone ?? undefined,
    ...options,
    publicOnly: undefined,
    recipe,
  };
  return JSON.parse(sharedJson(store, id, described));
}

/** How some sources are read, for another user to import. Keys, headers, bodies and logins stay behind. */
export function exportRecipes(store: Store, sources: Source[]): string {
  const described = sources.map((source) => describe(store, source));
  return `${plainJson({ format: FORMAT, version: VERSION, sources: described }, 2)}\n`;
}

/** Undefined for any other JSON. */
export function readRecipeFile(json: object): WatchFile | undefined {
  const file = new Fields(json);
  if (!file.take('format', z.literal(FORMAT))) return undefined;
  const sources = file.take('version', z.literal(VERSION)) && file.take('sources', z.unknown().array());
  if (!sources)
    throw new TidemarkError('failed', 'The file of shared sources is damaged, or a newer Tidemark wrote it.');
  const entries = sources.map((given, index): WatchEntry => {
    const place = `Source ${index + 1}`;
    const { data } = sourceSchema.safeParse(given);
    if (!data)
      return { place, subject: '', reason: 'It lacks an address, or does not say how the page is read.' };
    const { recipe, request, ...source } = data;
    // Reading the page with it shows whether the rest of the recipe is sound.
    return {
      place,
      source: { ...source, kind: recipe.kind },
      notes: notCarried(request ? ['request'] : []),
      recipe: recipe as unknown as Recipe,
    };
  });
  return { entries, notes: notCarried(file.left(), 'from the file') };
}
