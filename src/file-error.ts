import { TidemarkError } from './error.ts';
import { PAGE_LIMITS } from './fetch/limits.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ERR_BUFFER_TOO_LARGE: `it unpacks to more than the limit of ${PAGE_LIMITS.megabytes} MB`,
};

/** Puts a failure to read a file into a person's words. */
export function unreadableFile(name: string, cause: unknown): TidemarkError {
  if (cause instanceof TidemarkError) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new TidemarkError('failed', `${name} cannot be read: ${FILE_FAULTS[code] ?? message}.`, { cause });
}
