/** A Content-Type that names this encoding, if one is given, in place of its own. */
export function withCharset(
  contentType: string | undefined,
  encoding: string | undefined,
): string | undefined {
  return encoding ? `${contentType?.split(';')[0] ?? ''}; charset=${encoding}` : contentType;
}
