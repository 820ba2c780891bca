import type { Answer } from '../../fetch/request.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Reading } from '../../reader/reading.ts';
import { formatDay } from '../../values/day.ts';
import { firstDayOf } from '../guide/requests.ts';
import type { Context } from '../runtime/context.ts';
import type { Target } from './request.ts';

export function pageOf(
  { now }: Context,
  target: Target,
  { body, url, contentType }: Answer<Uint8Array>,
): Page {
  const date = formatDay(firstDayOf(target, now()));
  return { body, url, contentType, date, timezone: target.timezone ?? undefined, currency: target.currency };
}

export function readPage({ pool }: Context, page: Page, { kind, options, recipe }: Target): Promise<Reading> {
  return recipe ? pool.run('read', page, recipe) : pool.run('learn', page, kind, options.hints);
}
