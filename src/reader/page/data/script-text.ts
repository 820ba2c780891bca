// Just enough of JavaScript's lexical grammar to step over strings, comments and brackets.

const ESCAPES: Record<string, string> = {
  n: '\n',
  r: '\r',
  t: '\t',
  b: '\b',
  f: '\f',
  v: '\v',
  0: '\0',
  '\n': '',
};
const BACKSLASH = 0x5c;

export function isQuote(character: string | undefined): boolean {
  return character === '"' || character === "'" || character === '`';
}

/** The offset just after the string that opens at `start`; -1 if it never closes. */
export function endOfString(text: string, start: number): number {
  const quote = text.charAt(start);
  for (let at = text.indexOf(quote, start + 1); at !== -1; at = text.indexOf(quote, at + 1)) {
    let backslashes = 0;
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return -1;
}

/** The value of a string literal, given with its quotes. */
export function unquote(literal: string): string {
  const body = literal.slice(1, -1);
  if (!body.includes('\\')) return body;
  return body.replaceAll(/\\(u\{[\da-fA-F]{1,5}\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/gs, (_, escape: string) =>
    escape.length === 1
      ? (ESCAPES[escape] ?? escape)
      : String.fromCodePoint(Number.parseInt(escape.replaceAll(/[ux{}]/g, ''), 16)),
  );
}

/** The offset just after the comment that opens at `start`; `start` if none does. */
export function endOfComment(text: string, start: number): number {
  const closer = text.startsWith('//', start) ? '\n' : text.startsWith('/*', start) ? '*/' : '';
  if (closer === '') return start;
  const end = text.indexOf(closer, start + 2);
  return end === -1 ? text.length : end + closer.length;
}

const PUNCTUATION = /["'`[\]{}(),/\\]/g;

/**
 * Where the expression at `start` ends: at the first comma or closing bracket that is not its own,
 * or, with `bracketed`, just after its first bracket closes. -1 if the text ends first.
 */
export function endOfExpression(text: string, start: number, bracketed: boolean = false): number {
  let depth = 0;
  PUNCTUATION.lastIndex = start;
  while (PUNCTUATION.test(text)) {
    const at = PUNCTUATION.lastIndex - 1;
    const mark = text.charAt(at);
    if (isQuote(mark)) {
      const end = endOfString(text, at);
      if (end === -1) return -1;
      PUNCTUATION.lastIndex = end;
    } else if (mark === '/') PUNCTUATION.lastIndex = Math.max(at + 1, endOfComment(text, at));
    else if (mark === '\\') PUNCTUATION.lastIndex = at + 2;
    else if ('[{('.includes(mark)) depth++;
    else if (depth === 0) return at;
    else if (mark !== ',' && --depth === 0 && bracketed) return at + 1;
  }
  return -1;
}
