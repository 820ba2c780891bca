import { Hono } from 'hono';
import { z } from 'zod';
import { MOST_COMPARED_PRODUCTS } from '../limits.ts';
import { PRODUCT_SORTS } from '../store/products.ts';
import { comparison } from '../tracker/products/comparison.ts';
import { basisOf } from '../tracker/products/histories.ts';
import { listings, productView } from '../tracker/products/views.ts';
import { BASES } from '../trend/account.ts';
import { runsOf, withRuns } from '../trend/runs.ts';
import { mergeRoutes } from './merges.ts';
import { rateRoutes } from './rates.ts';
import { type ApiEnv, chosenProducts, done, idOf, input, wholeNumber } from './request.ts';

const MOST_LISTINGS = 500;

const productFilters = z.object({
  text: z.string().optional(),
  sourceId: wholeNumber.optional(),
  tag: z.string().optional(),
  only: z.enum(['in_stock', 'dropped', 'gone']).optional(),
  chosen: z.enum(['only', 'first']).optional(),
});
const productQuery = productFilters.extend({
  sort: z.enum(PRODUCT_SORTS).optional(),
  descending: z.stringbool().optional(),
  offset: wholeNumber.optional(),
  limit: wholeNumber.max(MOST_LISTINGS).default(100),
});
const compared = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(','))
    .pipe(
      wholeNumber
        .array()
        .max(MOST_COMPARED_PRODUCTS, `A chart compares at most ${MOST_COMPARED_PRODUCTS} products.`),
    ),
});
const tagging = chosenProducts.extend({ tag: z.string() });
const point = z.object({ offerId: z.int(), at: z.int() });

export const productRoutes = new Hono<ApiEnv>()
  .get('/', input('query', productQuery), (c) =>
    c.json(listings(c.env.store, c.req.valid('query'), c.env.now())),
  )
  .get('/ids', input('query', productFilters), (c) =>
    c.json(c.env.store.products.search(c.req.valid('query')).products.map(({ id }) => id)),
  )
  .get('/compare', input('query', compared), (c) => {
    const view = comparison(c.env.store, [...new Set(c.req.valid('query').ids)], c.env.now());
    return c.json({ ...view, products: view.products.map(withRuns) });
  })
  .get('/tags', (c) => c.json(c.env.store.tags.all()))
  .post('/tag', input('json', tagging), async (c) => {
    const { productIds, tag } = c.req.valid('json');
    return c.json({ productIds: await c.env.tracker.products.tagProducts(productIds, tag) });
  })
  .post('/untag', input('json', tagging), async (c) => {
    const { productIds, tag } = c.req.valid('json');
    return c.json({ productIds: await c.env.tracker.products.untagProducts(productIds, tag) });
  })
  .post('/stop', input('json', chosenProducts), async (c) =>
    c.json(await c.env.tracker.products.stopTracking(c.req.valid('json').productIds)),
  )
  .post('/resume', input('json', z.object({ sourceIds: z.int().array() })), (c) =>
    done(c, c.env.tracker.products.restoreSources(c.req.valid('json').sourceIds)),
  )
  .get('/point', input('query', z.object({ offerId: wholeNumber, at: wholeNumber })), async (c) =>
    c.json(await c.env.tracker.products.pointSource(c.req.valid('query'))),
  )
  .post('/exclude', input('json', point), async (c) =>
    c.json(await c.env.tracker.products.excludePoint(c.req.valid('json'))),
  )
  .post('/include', input('json', point), (c) =>
    done(c, c.env.tracker.products.includePoint(c.req.valid('json'))),
  )
  .get('/basis', (c) => c.json({ basis: basisOf(c.env.store) }))
  .put('/basis', input('json', z.object({ basis: z.enum(BASES) })), (c) =>
    done(c, c.env.tracker.products.setBasis(c.req.valid('json').basis)),
  )
  .route('/rates', rateRoutes)
  .route('/', mergeRoutes)
  .get('/:id', (c) => {
    const view = productView(c.env.store, idOf(c), c.env.now());
    return c.json({
      ...view,
      offers: view.offers.map(({ charted, ...offer }) => ({
        ...withRuns(offer),
        charted: charted && runsOf(charted),
      })),
    });
  })
  .patch('/:id', input('json', z.object({ name: z.string().trim().min(1).max(500) })), (c) =>
    done(c, c.env.tracker.products.renameProduct(idOf(c), c.req.valid('json').name)),
  );
