import { createRequire } from 'node:module';
import type * as JsonP3 from 'json-p3';
import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import { memoize } from '../page/memoize.ts';
import { compileLinearPattern } from './by-pattern.ts';
import { searchData } from './in-data.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

// Few sources have a JSONPath, so the library loads on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

const membersOf = memoize(({ children }: DataNode) => new Map(children.map((child) => [child.key, child])));

function compilePath(
  { JSONPathEnvironment, FunctionExpressionType }: typeof JsonP3,
  path: string,
): JsonP3.JSONPathQuery {
  const environment = new JSONPathEnvironment();
  let last: ReturnType<typeof compileLinearPattern> | undefined;
  // The library's own `match` and `search` backtrack, so a crafted page could stall them.
  for (const [name, method] of [
    ['match', 'matches'],
    ['search', 'find'],
  ] as const) {
    environment.functionRegister.set(name, {
      argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
      returnType: FunctionExpressionType.LogicalType,
      call(text: unknown, pattern: unknown): boolean {
        if (typeof text !== 'string' || typeof pattern !== 'string') return false;
        if (last?.pattern() !== pattern) last = compileLinearPattern(pattern);
        return last.matcher(text)[method]();
      },
    });
  }
  try {
    return environment.compile(path);
  } catch (cause) {
    const why = path.startsWith('$')
      ? (cause as Error).message.replace(/ \('.*$/s, '')
      : 'it must begin with $';
    throw new TidemarkError('invalid', `The JSONPath ${quoted(path)} is not valid: ${why}.`, { cause });
  }
}

/** The plain values that a JSONPath (RFC 9535) selects. */
export function byJsonPath(content: Content, path: string): HintMatch[] {
  const library = require('json-p3') as typeof JsonP3;
  const query = compilePath(library, path.trim());
  return searchData(content, (root) => {
    const nodes: DataNode[] = [];
    try {
      for (const { value, location } of query.lazyQuery(root.value)) {
        const node = location.reduce<DataNode | undefined>((at, key) => at && membersOf(at).get(key), root);
        if (node && typeof value !== 'object' && nodes.push(node) === MOST_MATCHES) break;
      }
    } catch (error) {
      // Data nested deeper than the library will descend gives what was found until then.
      if (!(error instanceof library.JSONPathRecursionLimitError)) throw error;
    }
    return nodes;
  });
}
