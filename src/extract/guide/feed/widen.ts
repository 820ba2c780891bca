import type { Json, JsonNode, PathPattern } from '../../../reader/page/data/index.ts';
import { recordsAt } from './field.ts';
import { conceptsOf } from './vocabulary.ts';

/** The share of the records that a wildcard adds which must be programmes. */
const LEAST_ALIKE = 0.8;
const MOST_KEYS_TRIED = 8;

/**
 * Turns keys into wildcards where like lists stand side by side (`morning`, `evening`; `bbc1`, `itv`),
 * and where a key is no common word, and so may be this page's channel or day.
 */
export function widen(
  root: Json,
  pattern: PathPattern,
  isProgramme: (record: JsonNode) => boolean,
): PathPattern {
  const keys = [...pattern.entries()].filter(
    (entry): entry is [number, string] => typeof entry[1] === 'string',
  );

  let widest = pattern;
  let records = recordsAt(root, pattern);
  for (const [at, key] of keys.slice(-MOST_KEYS_TRIED)) {
    const tried = widest.with(at, null);
    const wider = recordsAt(root, tried);
    const added = wider.length - records.length;
    const isBetter =
      added === 0
        ? (key.length > 1 && conceptsOf(key).includes('unknown')) || /\d/.test(key)
        : wider.filter(isProgramme).length - records.filter(isProgramme).length >= added * LEAST_ALIKE;
    if (isBetter) [widest, records] = [tried, wider];
  }
  return widest;
}
