import type { Context as HonoContext, MiddlewareHandler, TypedResponse, ValidationTargets } from 'hono';
import { validator } from 'hono/validator';
import { z } from 'zod';
import { validated } from '../validated.ts';
import type { Workspace } from '../tracker/runtime/workspace.ts';

/** Each route finds its workspace in `c.env`. */
export interface ApiEnv {
  Bindings: Workspace;
}

export const wholeNumber = z.coerce.number<string>().int().min(0);

type Checked<Target extends keyof ValidationTargets, Schema extends z.ZodType> = MiddlewareHandler<
  ApiEnv,
  string,
  { in: Record<Target, z.input<Schema>>; out: Record<Target, z.output<Schema>> }
>;

/** What each `input` in a route table asks for, by its handler. */
export const declaredInputs = new WeakMap<object, { target: 'json' | 'query'; schema: z.ZodType }>();

/** Holds a part of the request to a schema. */
export function input<Target extends 'json' | 'query', Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
): Checked<Target, Schema> {
  const handler = validator(target, (value) => validated(schema, value));
  declaredInputs.set(handler, { target, schema });
  return handler as Checked<Target, Schema>;
}

/** The `:id` of the route. */
export function idOf(c: HonoContext): number {
  return validated(z.object({ id: wholeNumber }), c.req.param()).id;
}

/** The answer to work that gives nothing back. */
export async function done(
  c: HonoContext,
  work: Promise<unknown>,
): Promise<Response & TypedResponse<{}, 200, 'json'>> {
  await work;
  return c.json({}, 200);
}

/** For an upload, which may be empty. */
export function bodyOf({ body }: Request): ReadableStream<Uint8Array> {
  return body ?? new Blob([]).stream();
}

export const chosenProducts = z.object({ productIds: z.int().array() });
