import { ReadableStream } from 'node:stream/web';
import { Hono, type TypedResponse } from 'hono';
import { z } from 'zod';
import { hintsInput } from '../store/source-options.ts';
import type { Source } from '../store/sources.ts';
import { requestSummaryOf } from '../store/request-settings.ts';
import { addInput, productInput, sourceChanges } from '../tracker/sources/input.ts';
import { heldSources } from '../tracker/review/queue.ts';
import type { RepairChoices } from '../tracker/review/repair.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';
import { type ApiEnv, done, idOf, input, wholeNumber } from './request.ts';
import { refuseInSample } from './sample.ts';
import { followed, namedWork } from './work.ts';

const CHECKS_PER_PAGE = 50;

const repairChoices = z.object({
  checkId: wholeNumber.optional(),
  sameProduct: z.literal('true').optional(),
  currency: z.string().optional(),
});
const repairQuery = input('query', repairChoices);

function choicesOf({ sameProduct, ...choices }: z.infer<typeof repairChoices>): RepairChoices {
  return { ...choices, isSameProduct: sameProduct !== undefined };
}

/** The sample's own sites may be tracked in it. */
function refuseOutsideSample(workspace: Workspace, address: string | undefined): void {
  if (!workspace.isSample || address === undefined) return;
  const origin = URL.parse(address)?.origin;
  if (!workspace.store.sources.all().some(({ url }) => new URL(url).origin === origin))
    refuseInSample(workspace, 'track your own pages');
}

export const sourceRoutes = new Hono<ApiEnv>()
  .get('/', (c) => {
    const answer = new Response(
      ReadableStream.from(c.env.store.sources.allAsJson()) as globalThis.ReadableStream,
      {
        headers: { 'content-type': 'application/json' },
      },
    );
    return answer as Response & TypedResponse<Source[], 200, 'json'>;
  })
  .post('/', input('json', productInput), async (c) => {
    refuseOutsideSample(c.env, c.req.valid('json').url);
    return c.json(await c.env.tracker.sources.add(c.req.valid('json')));
  })
  .post('/variants', input('json', addInput), async (c) => {
    refuseOutsideSample(c.env, c.req.valid('json').url);
    return c.json(await c.env.tracker.sources.addAll([c.req.valid('json')]));
  })
  .post('/check', input('json', z.object({ ids: z.int().array().optional() })), async (c) =>
    c.json(await c.env.tracker.checks.checkNow(c.req.valid('json').ids)),
  )
  .post('/cancel', (c) => done(c, c.env.tracker.checks.cancelChecks()))
  .get('/held', (c) => c.json(heldSources(c.env.store)))
  .get('/removed', (c) => c.json(c.env.store.sources.removed()))
  .get('/:id', (c) => {
    const { sources, recipes, alerts, gaps } = c.env.store;
    const source = sources.get(idOf(c));
    return c.json({
      ...source,
      request: requestSummaryOf(c.env.store, source.id),
      openAlerts: alerts.openFor(source.id),
      gaps: gaps.of(source.id),
      recipeId: recipes.current(source.id).id,
      recipes: recipes.versions(source.id).map(({ recipe, ...version }) => ({
        ...version,
        json: JSON.stringify(recipe, null, 2),
      })),
    });
  })
  .patch('/:id', input('json', sourceChanges), async (c) => {
    refuseOutsideSample(c.env, c.req.valid('json').url);
    return c.json(await c.env.tracker.sources.updateSource(idOf(c), c.req.valid('json')));
  })
  .delete('/:id', (c) => done(c, c.env.tracker.sources.deleteSource(idOf(c))))
  .post('/:id/restore', (c) => done(c, c.env.tracker.sources.restoreSource(idOf(c))))
  .get('/:id/checks', input('query', z.object({ before: wholeNumber.optional() })), (c) =>
    c.json(c.env.store.checks.latest(idOf(c), CHECKS_PER_PAGE, c.req.valid('query').before)),
  )
  .get('/:id/guide-offer', async (c) => c.json(await c.env.tracker.sources.guideNavigation(idOf(c))))
  .get('/:id/rows', (c) => c.json(c.env.store.rows.current(idOf(c))))
  .get('/:id/row-history', input('query', z.object({ key: z.string() })), (c) =>
    c.json(c.env.store.rows.history(idOf(c), c.req.valid('query').key)),
  )
  .get('/:id/review', async (c) => c.json(await c.env.tracker.review.reviewOf(idOf(c))))
  .post('/:id/accept', repairQuery, async (c) =>
    c.json(await c.env.tracker.review.acceptProposal(idOf(c), choicesOf(c.req.valid('query')))),
  )
  .post('/:id/teach', repairQuery, input('json', hintsInput), async (c) =>
    c.json(await c.env.tracker.review.teach(idOf(c), c.req.valid('json'), choicesOf(c.req.valid('query')))),
  )
  .put('/:id/recipe', repairQuery, input('json', z.object({ json: z.string().max(1_000_000) })), async (c) =>
    c.json(
      await c.env.tracker.review.editRecipe(
        idOf(c),
        c.req.valid('json').json,
        choicesOf(c.req.valid('query')),
      ),
    ),
  )
  .post('/:id/separate', async (c) => c.json(await c.env.tracker.review.trackSeparately(idOf(c))))
  .post('/:id/ignore', (c) => done(c, c.env.tracker.review.ignoreBreak(idOf(c))))
  .post('/:id/undo-repair', async (c) => c.json(await c.env.tracker.review.undoRepair(idOf(c))))
  .post(
    '/:id/replay',
    input('json', namedWork.extend({ all: z.boolean().optional(), apply: z.boolean() })),
    async (c) => {
      const { work, ...choices } = c.req.valid('json');
      return c.json(
        await followed(work, (progress) => c.env.tracker.review.replay(idOf(c), choices, progress)),
      );
    },
  );
