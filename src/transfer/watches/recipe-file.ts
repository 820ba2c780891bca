import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Recipe } from '../../reader/reading.ts';
import { KINDS } from '../../reader/kinds.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import type { Entry } from './watch.ts';

const FORMAT = 'tidemark-recipes';
const VERSION = 1;

const fileSchema = z.object({ version: z.literal(VERSION), sources: z.unknown().array() });
const sourceSchema = z.looseObject({
  url: z.string(),
  title: z.string().optional(),
  recipe: z.looseObject({ kind: z.enum(KINDS) }),
});

/** How some sources are read, for another user to import. Headers, bodies and logins stay behind. */
export function exportRecipes(store: Store, sources: Source[]): string {
  const described = sources.map(({ id, url, title, everySeconds, timezone, options }) => ({
    url,
    title,
    everySeconds,
    timezone: timezone ?? undefined,
    ...options,
    recipe: store.recipes.current(id).recipe,
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, sources: described }, null, 2)}\n`;
}

/** Undefined for any other JSON. */
export function readRecipeFile(json: object): Entry[] | undefined {
  if (!('format' in json) || json.format !== FORMAT) return undefined;
  const { data: file } = fileSchema.safeParse(json);
  if (!file) throw new TidemarkError('failed', 'The recipe file is damaged, or a newer Tidemark wrote it.');
  return file.sources.map((given, index) => {
    const place = `Recipe ${index + 1}`;
    const { data } = sourceSchema.safeParse(given);
    if (!data) return { place, subject: '', reason: 'It lacks an address or a recipe.' };
    const { recipe, ...source } = data;
    // Reading the page with it shows whether the rest of the recipe is sound.
    return {
      place,
      source: { ...source, kind: recipe.kind, request: undefined },
      recipe: recipe as unknown as Recipe,
    };
  });
}
