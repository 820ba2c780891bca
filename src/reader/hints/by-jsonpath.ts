import type { FilterFunction, JSONPathEnvironment, JSONPathQuery } from 'json-p3';
import type { RE2JS } from 're2js';
import { TidemarkError } from '../../error.ts';
import type { Content } from '../page/content.ts';
import type { Json } from '../page/data/index.ts';
import { quoted } from '../../text/phrases.ts';
import { compilePattern } from './by-pattern.ts';
import { type DataHit, isScalar, searchData } from './data-matches.ts';
import { jsonP3 } from './libraries.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

function patternFunction(test: (expression: RE2JS, text: string) => boolean): FilterFunction {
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

/** The library's own `match` and `search` backtrack, so a crafted page could stall them. */
function linearEnvironment(): JSONPathEnvironment {
  const environment = new (jsonP3().JSONPathEnvironment)();
  environment.functionRegister.set(
    'match',
    patternFunction((expression, text) => expression.matcher(text).matches()),
  );
  environment.functionRegister.set(
    'search',
    patternFunction((expression, text) => expression.matcher(text).find()),
  );
  return environment;
}

function compiled(path: string): JSONPathQuery {
  try {
    return linearEnvironment().compile(path);
  } catch (cause) {
    const why = path.startsWith('$')
      ? (cause as Error).message.replace(/ \('.*$/s, '')
      : 'it must begin with $';
    throw new TidemarkError('invalid', `The JSONPath ${quoted(path)} is not valid: ${why}.`, { cause });
  }
}

function hitsOf(query: JSONPathQuery, root: Json): DataHit[] {
  const hits: DataHit[] = [];
  try {
    for (const { value, location } of query.lazyQuery(root)) {
      if (isScalar(value)) hits.push({ value, path: location });
      if (hits.length === MOST_MATCHES) break;
    }
  } catch (error) {
    // Data nested deeper than the library will descend gives what was found until then.
    if (!(error instanceof jsonP3().JSONPathRecursionLimitError)) throw error;
  }
  return hits;
}

/** The plain values that a JSONPath (RFC 9535) selects. */
export function byJsonPath(content: Content, path: string): HintMatch[] {
  const query = compiled(path.trim());
  return searchData(content, (root) => hitsOf(query, root));
}
