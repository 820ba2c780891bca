import { TidemarkError } from '../error.ts';

function codeOf(error: unknown): string {
  return String((error as { code?: string } | undefined)?.code);
}

/** Whether SQLite, now or as the cause of this error, found the file to be damaged or no database. */
export function isDamage(error: unknown): boolean {
  return [error, (error as Error).cause].some((fault) => /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(fault)));
}

/** Puts a fault of the disk or the file into a person's words. Other errors pass as they are. */
export function explainFault(cause: unknown, file: string): unknown {
  if (cause instanceof TidemarkError) return cause;
  const fail = (message: string): TidemarkError => new TidemarkError('failed', message, { cause });
  const code = codeOf(cause);
  if (isDamage(cause)) {
    return fail(`${file} is damaged; "tidemark restore" keeps it and goes back to the last backup.`);
  }
  if (code === 'SQLITE_FULL' || code === 'ENOSPC') {
    return fail(`The disk that holds ${file} is full, so nothing new can be stored.`);
  }
  if (code.startsWith('SQLITE_IOERR'))
    return fail(`${file} cannot be written; its disk may be full or failing.`);
  if (code.startsWith('SQLITE_BUSY')) return fail(`Another program has kept ${file} locked for too long.`);
  return cause;
}
