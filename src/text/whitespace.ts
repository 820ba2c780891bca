/** Trims, and turns each run of white space, no-break spaces included, into one space. */
export function collapseWhitespace(text: string): string {
  const trimmed = text.trim();
  return /[^\S ]| \s/.test(trimmed) ? trimmed.replace(/\s+/g, ' ') : trimmed;
}
