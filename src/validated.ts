import type { z } from 'zod';
import { TidemarkError } from './error.ts';

/** The input as the schema reads it, or its first fault as one sentence. */
export function validated<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const { message, path } = result.error.issues[0]!;
  throw new TidemarkError(
    'invalid',
    message.endsWith('.') ? message : `The ${path.join('.') || 'request'} is not right. ${message}.`,
  );
}
