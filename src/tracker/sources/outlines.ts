import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Outline } from '../../reader/outline/outline.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import type { Place } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Context } from '../runtime/context.ts';
import { previewFirstPage } from './preview.ts';
import { sourceInput } from './input.ts';

/** A page that is being previewed, or the first snapshot of a check. */
export const pageChoice = z.union([z.object({ checkId: z.int() }), z.object({ preview: sourceInput })]);
export type PageChoice = z.infer<typeof pageChoice>;

export async function openChoice(
  context: Context,
  choice: PageChoice,
): Promise<{ page: Page; places?: Place[] }> {
  if ('preview' in choice) {
    const { page, reading } = await previewFirstPage(context, choice.preview);
    return { page, places: reading.places };
  }
  const { checks, snapshots, recipes } = context.store;
  const check = checks.get(choice.checkId);
  const page = snapshots.firstPageOf(check.id);
  if (!page) throw new TidemarkError('not_found', 'No snapshot is kept of that check.');
  const found =
    check.recipeId === null
      ? checks.proposalOf(check.id)
      : await context.pool.run('read', page, recipes.get(check.recipeId).recipe);
  return { page, places: found?.places };
}

/** The page's text, with the values that were read from it marked. */
export async function outlinePage(context: Context, choice: PageChoice): Promise<Outline> {
  const { page, places } = await openChoice(context, choice);
  return context.pool.run('outlineOf', page, places);
}

/** The hint for the value that the user pointed at in an outline. */
export async function pointAt(context: Context, choice: PageChoice, offset: number): Promise<FieldHint> {
  return context.pool.run('hintAt', (await openChoice(context, choice)).page, offset);
}
