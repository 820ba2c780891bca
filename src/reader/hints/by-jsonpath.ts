import { createRequire } from 'node:module';
import type * as JsonP3 from 'json-p3';
import type { RE2JS } from 're2js';
import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import type { JsonPath } from '../page/data/path.ts';
import { compilePattern } from './by-pattern.ts';
import { followPaths, searchData } from './in-data.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

const require = createRequire(import.meta.url);

/** Loaded on first use, as few sources have a JSONPath. */
function jsonP3(): typeof JsonP3 {
  return require('json-p3') as typeof JsonP3;
}

function patternFunction(test: (expression: RE2JS, text: string) => boolean): JsonP3.FilterFunction {
  const { ValueType, LogicalType } = jsonP3().FunctionExpressionType;
  let last: { pattern: string; expression: RE2JS } | undefined;
  return {
    argTypes: [ValueType, ValueType],
    returnType: LogicalType,
    call(text: unknown, pattern: unknown): boolean {
      if (typeof text !== 'string' || typeof pattern !== 'string') return false;
      if (last?.pattern !== pattern) last = { pattern, expression: compilePattern(pattern) };
      return test(last.expression, text);
    },
  };
}

function compilePath(path: string): JsonP3.JSONPathQuery {
  const environment = new (jsonP3().JSONPathEnvironment)();
  // The library's own `match` and `search` backtrack, so a crafted page could stall them.
  environment.functionRegister
    .set(
      'match',
      patternFunction((expression, text) => expression.matcher(text).matches()),
    )
    .set(
      'search',
      patternFunction((expression, text) => expression.matcher(text).find()),
    );
  try {
    return environment.compile(path);
  } catch (cause) {
    const why = path.startsWith('$')
      ? (cause as Error).message.replace(/ \('.*$/s, '')
      : 'it must begin with $';
    throw new TidemarkError('invalid', `The JSONPath ${quoted(path)} is not valid: ${why}.`, { cause });
  }
}

function select(query: JsonP3.JSONPathQuery, root: DataNode): DataNode[] {
  const paths: JsonPath[] = [];
  try {
    for (const { value, location } of query.lazyQuery(root.value)) {
      if (typeof value !== 'object' && paths.push(location) === MOST_MATCHES) break;
    }
  } catch (error) {
    // Data nested deeper than the library will descend gives what was found until then.
    if (!(error instanceof jsonP3().JSONPathRecursionLimitError)) throw error;
  }
  return followPaths(root, paths);
}

/** The plain values that a JSONPath (RFC 9535) selects. */
export function byJsonPath(content: Content, path: string): HintMatch[] {
  const query = compilePath(path.trim());
  return content.format === 'csv' ? [] : searchData(content, (root) => select(query, root));
}
