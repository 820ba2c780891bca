import type { Document, Element } from '../../markup/index.ts';
import { memoize } from '../page/memoize.ts';
import { stableClasses, stableName } from '../page/naming.ts';

/** Signatures from the outermost element to the innermost: `['main', 'div#buy', 'span.price.now']`. */
export type ElementPath = string[];

export interface PathMatch {
  element: Element;
  /** From 0 to 1. */
  similarity: number;
}

const MOST_CLASSES = 4;
const MOST_STEPS = 8;
const WRAPPER_TAGS = new Set(['div', 'span', 'tbody', 'font', 'center', 'html', 'body']);
/** What two steps score for sharing a tag alone; shared names make up the rest. */
const TAG_SHARE = 0.3;
/** Each step outwards counts this much of the one inside it. */
const OUTWARD_DECAY = 0.75;

/** An element's tag with its lasting id and classes, written like a CSS selector but not escaped as one. */
export const signatureOf = memoize((element: Element): string => {
  const id = stableName(element.attribute('id') ?? '');
  const classes = stableClasses(element).slice(0, MOST_CLASSES).sort();
  return [id && !/\d/.test(id) ? `${element.tag}#${id}` : element.tag, ...classes].join('.');
});

/** The path to an element from `root` or the top of the page. Nameless wrappers are left out. */
export function elementPathOf(element: Element, root?: Element): ElementPath {
  const path = [signatureOf(element)];
  let ancestor = element === root ? undefined : element.parentElement;
  while (ancestor && ancestor !== root && path.length < MOST_STEPS) {
    const signature = signatureOf(ancestor);
    // The classes of the page's root tell its passing state.
    const isRoot = ancestor.tag === 'body' || ancestor.tag === 'html';
    if (!isRoot && !WRAPPER_TAGS.has(signature)) path.push(signature);
    ancestor = ancestor.parentElement;
  }
  return path.reverse();
}

function splitSignature(signature: string): string[] {
  return signature.split(/[.#]/);
}

/** From 0 (another tag) to 1 (the same tag and names). */
function signatureSimilarity(first: string, second: string): number {
  if (first === second) return 1;
  const [firstTag, ...firstNames] = splitSignature(first);
  const [secondTag, ...secondNames] = splitSignature(second);
  const shared = firstNames.filter((name) => secondNames.includes(name)).length;
  const sharedShare = shared && (2 * shared) / (firstNames.length + secondNames.length);
  return (firstTag === secondTag ? TAG_SHARE : 0) + (1 - TAG_SHARE) * sharedShare;
}

/** How much of `known` is found, in order, in `found`: from 0 to 1. Inner steps count most; added steps are free. */
export function pathSimilarity(known: ElementPath, found: ElementPath): number {
  let best = Array.from({ length: found.length + 1 }, () => 0);
  let total = 0;
  for (const [position, step] of known.entries()) {
    const weight = OUTWARD_DECAY ** (known.length - 1 - position);
    const next = [0];
    for (const [at, other] of found.entries()) {
      // The innermost steps are the elements themselves, and pair only with each other.
      const mayPair = (position === known.length - 1) === (at === found.length - 1);
      const paired = (best[at] ?? 0) + (mayPair ? weight * signatureSimilarity(step, other) : 0);
      next.push(Math.max(paired, best[at + 1] ?? 0, next[at] ?? 0));
    }
    best = next;
    total += weight;
  }
  return total && (best.at(-1) ?? 0) / total;
}

/** The elements with the path's last tag and one of its last names, most similar first, then in page order. */
export function findByPath(root: Document | Element, path: ElementPath, atLeast: number = 0.7): PathMatch[] {
  const [tag = '', ...names] = splitSignature(path.at(-1) ?? '');
  const within = root.type === 'element' ? root : undefined;
  const similarities = new Map<string, number>();
  const matches: PathMatch[] = [];
  for (const element of root.byTag(tag)) {
    if (names.length > 0 && !mentionsAny(element, names)) continue;
    const found = elementPathOf(element, within);
    const written = found.join(' ');
    const similarity = similarities.get(written) ?? pathSimilarity(path, found);
    similarities.set(written, similarity);
    if (similarity >= atLeast) matches.push({ element, similarity });
  }
  return matches.sort((first, second) => second.similarity - first.similarity);
}

function mentionsAny(element: Element, names: string[]): boolean {
  const written = `${element.attribute('class') ?? ''} ${element.attribute('id') ?? ''}`;
  return names.some((name) => written.includes(name));
}
