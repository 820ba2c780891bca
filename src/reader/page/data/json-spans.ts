import type { Span } from '../tree.ts';
import { parseStrictly } from './json.ts';
import type { JsonPath } from './path.ts';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s{}[\],:"]+/g;

/** The paths that are looked for, one step to a branch. */
interface PathTrie {
  next: Map<string | number, PathTrie>;
  span?: Span;
}

/** Where the plain values at these paths stand in JSON text, which `JSON.parse` does not say. */
export function spansAt(text: string, paths: JsonPath[]): (Span | undefined)[] {
  const root: PathTrie = { next: new Map() };
  const ends = paths.map((path) =>
    path.reduce<PathTrie>((branch, step) => {
      if (!branch.next.has(step)) branch.next.set(step, { next: new Map() });
      return branch.next.get(step)!;
    }, root),
  );
  const missing = new Set(ends);
  // The containers that are open. An object has no step until its next key is read.
  const open: { branch: PathTrie | undefined; step: string | number | undefined }[] = [];
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    if (missing.size === 0) break;
    const inner = open.at(-1);
    const branch = inner ? inner.branch?.next.get(inner.step ?? -1) : root;
    if (token === '{' || token === '[') open.push({ branch, step: token === '[' ? 0 : undefined });
    else if (token === '}' || token === ']') open.pop();
    else if (!inner) continue;
    else if (token === ',') inner.step = typeof inner.step === 'number' ? inner.step + 1 : undefined;
    else if (inner.step === undefined)
      inner.step = token.startsWith('"') ? (parseStrictly(token) as string) : token;
    else if (branch && missing.delete(branch)) branch.span = { start, end: start + token.length };
  }
  return ends.map(({ span }) => span);
}
