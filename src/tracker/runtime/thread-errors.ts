import { transferHandlers } from 'comlink';
import { type ErrorCode, TidemarkError } from '../../error.ts';

interface Thrown {
  message: string;
  code?: ErrorCode;
}

// Comlink's own handler keeps only an error's name and message.
transferHandlers.set('throw', {
  canHandle: transferHandlers.get('throw')!.canHandle.bind(null) as (
    value: unknown,
  ) => value is { value: Error },
  serialize: ({ value }: { value: Error }): [Thrown, []] => [
    { message: value.message, code: value instanceof TidemarkError ? value.code : undefined },
    [],
  ],
  deserialize: ({ message, code }: Thrown): never => {
    throw code ? new TidemarkError(code, message) : new Error(message);
  },
});
