import { inspect } from 'node:util';
import type { ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { type ErrorCode, TidemarkError } from '../error.ts';
import { maskKeysIn } from '../fetch/address-keys.ts';
import { plain } from '../text/controls.ts';

const STATUSES: Record<ErrorCode, ContentfulStatusCode> = {
  invalid: 400,
  not_found: 404,
  other_product: 409,
  limit: 413,
  failed: 422,
};

/** Every failure is answered as `{ error }`, with one sentence. */
export const answerError: ErrorHandler = (error, c) => {
  if (error instanceof TidemarkError) return c.json({ error: error.message }, STATUSES[error.code]);
  if (error instanceof HTTPException) return c.json({ error: `${error.message}.` }, error.status);
  console.error(plain(maskKeysIn(inspect(error))));
  return c.json({ error: `Tidemark hit an unexpected error: ${error.message}.` }, 500);
};
