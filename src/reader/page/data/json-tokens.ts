import type { JsonPath } from './path.ts';
import { parseStrictly } from './json.ts';
import type { Span } from '../tree.ts';

export interface JsonToken extends Span {
  role: 'open' | 'close' | 'key' | 'value';
  /** The way to the value that the token belongs to. The array is reused: copy it to keep it. */
  path: JsonPath;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\],]|[^\s{}[\],:"]+/g;

/** The tokens of JSON text with their offsets, which `JSON.parse` does not give. */
export function* jsonTokens(text: string): Generator<JsonToken> {
  const path: JsonPath = [];
  let expectsKey = false;
  for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
    const end = start + written.length;
    if (written === '{' || written === '[') {
      yield { role: 'open', path, start, end };
      expectsKey = written === '{';
      path.push(expectsKey ? '' : 0);
    } else if (written === '}' || written === ']') {
      path.pop();
      expectsKey = false;
      yield { role: 'close', path, start, end };
    } else if (written === ',') {
      const step = path.at(-1);
      expectsKey = typeof step === 'string';
      if (typeof step === 'number') path[path.length - 1] = step + 1;
    } else if (expectsKey) {
      const key = parseStrictly(written);
      path[path.length - 1] = typeof key === 'string' ? key : written;
      expectsKey = false;
      yield { role: 'key', path, start, end };
    } else if (path.length > 0) {
      yield { role: 'value', path, start, end };
    }
  }
}

/** The paths that are looked for, one step to a branch. */
interface Branch {
  next: Map<string | number, Branch>;
  span?: Span;
}

/** Where the plain values at these paths stand in JSON text, in the order of the paths. */
export function spansAt(text: string, paths: JsonPath[]): (Span | undefined)[] {
  const root: Branch = { next: new Map() };
  const ends = paths.map((path) =>
    path.reduce<Branch>((branch, step) => {
      if (!branch.next.has(step)) branch.next.set(step, { next: new Map() });
      return branch.next.get(step)!;
    }, root),
  );
  const missing = new Set(ends);
  for (const { role, path, start, end } of jsonTokens(text)) {
    if (missing.size === 0) break;
    let branch = role === 'value' ? root : undefined;
    for (let depth = 0; branch && depth < path.length; depth++) branch = branch.next.get(path[depth]!);
    if (branch && missing.delete(branch)) branch.span = { start, end };
  }
  return ends.map(({ span }) => span);
}
