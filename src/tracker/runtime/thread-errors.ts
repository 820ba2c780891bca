import { transferHandlers } from 'comlink';
import { type ErrorCode, TidemarkError } from '../../error.ts';

interface Thrown {
  message: string;
  code?: ErrorCode;
  usage?: string;
}

// Comlink's own handler keeps only an error's name and message.
transferHandlers.set('throw', {
  canHandle: transferHandlers.get('throw')!.canHandle.bind(null) as (
    value: unknown,
  ) => value is { value: Error },
  serialize: ({ value }: { value: Error }): [Thrown, []] => [
    {
      message: value.message,
      ...(value instanceof TidemarkError && { code: value.code, usage: value.usage }),
    },
    [],
  ],
  deserialize: ({ message, code, usage }: Thrown): never => {
    throw code ? new TidemarkError(code, message, { usage }) : new Error(message);
  },
});
