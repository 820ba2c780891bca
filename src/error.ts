export type ErrorCode =
  /** The caller gave something that makes no sense; the message says what to give instead. */
  | 'invalid'
  | 'not_found'
  /** Input past one of the limits in docs/limits.md. */
  | 'limit'
  /** The page shows another product than the source's history is of; the user must say which to follow. */
  | 'other_product'
  /** The request was sound, and could not be carried out. */
  | 'failed';

/** A failure that a person can act on. Its message is one plain sentence with the cause. */
export class TidemarkError extends Error {
  override readonly name = 'TidemarkError';
  readonly code: ErrorCode;
  /** What to type to follow the message's advice. Only the command line shows it, as a screen has no flags. */
  readonly usage: string | undefined;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { usage?: string }) {
    super(message, options);
    this.code = code;
    this.usage = options?.usage;
  }
}
