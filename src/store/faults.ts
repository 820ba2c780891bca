import { TidemarkError } from '../error.ts';

const DAMAGED = /^SQLITE_(?:CORRUPT|NOTADB)/;
const FULL = /^(?:SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/;
const READ_ONLY = /^(?:SQLITE_READONLY|SQLITE_CANTOPEN|EROFS|EACCES)/;
const FAILING = /^(?:SQLITE_IOERR|EIO)/;

/** Looks at the error and at each of its causes. */
function hasCode(error: unknown, pattern: RegExp): boolean {
  return (
    error instanceof Error &&
    (pattern.test(String((error as NodeJS.ErrnoException).code)) || hasCode(error.cause, pattern))
  );
}

/** Whether the database is damaged or gone, so that only a backup helps. */
export function isDamage(error: unknown): boolean {
  return hasCode(error, DAMAGED);
}

/** Whether a write failed for the state of the disk, which may still be read. */
export function isDiskFault(error: unknown): boolean {
  return [FULL, READ_ONLY, FAILING].some((pattern) => hasCode(error, pattern));
}

/** Whether another connection kept the write lock for longer than this one waits. */
export function isBusy(error: unknown): boolean {
  return hasCode(error, /^SQLITE_BUSY/);
}

/** Whether the disk or the database is at fault, and not what was to be stored. */
export function isStorageFault(error: unknown): boolean {
  return isDamage(error) || isDiskFault(error) || isBusy(error);
}

/** Puts a fault of the disk or the file into a person's words. Other errors pass as they are. */
export function explainFault(cause: unknown, file: string): unknown {
  if (cause instanceof TidemarkError) return cause;
  const fail = (message: string): TidemarkError => new TidemarkError('failed', message, { cause });
  if (isDamage(cause))
    return fail(`${file} is damaged; "tidemark restore" keeps it and goes back to the last backup.`);
  if (hasCode(cause, FULL)) return fail(`The disk that holds ${file} is full, so nothing new can be stored.`);
  if (hasCode(cause, READ_ONLY))
    return fail(`${file} cannot be written, as it is read-only, or its folder or disk is.`);
  if (hasCode(cause, FAILING)) return fail(`${file} cannot be written; its disk may be full or failing.`);
  if (isBusy(cause)) return fail(`Another program has kept ${file} locked for too long.`);
  return cause;
}
