import { SelectorType } from 'css-what';
import { UNKNOWN_TAG } from '../html/tags.ts';
import type { Container } from '../nodes/container.ts';
import type { Document } from '../nodes/document.ts';
import type { Element } from '../nodes/element.ts';
import { ELEMENT, NAME_SHIFT } from '../tree/layout.ts';
import type { Tree } from '../tree/tree.ts';
import { compileSelector, type Compound } from './compile.ts';

const ANY_TAG = -1;

/** A compound selector at work on one document. */
class Matcher {
  readonly tagId: number;
  readonly needsAttributes: boolean;
  readonly #compound: Compound;
  readonly #scope: Container;
  readonly #document: Document;
  readonly #tree: Tree;
  readonly #nested: { alternatives: Matcher[]; mustMatch: boolean }[];
  readonly #linked: Matcher | undefined;
  /** By node: whether it, or a node further along the combinator, matches the linked compound. */
  #reaches: Map<number, boolean> | undefined;

  constructor(compound: Compound, scope: Container) {
    this.#compound = compound;
    this.#scope = scope;
    this.#document = scope.document;
    this.#tree = scope.tree;
    this.#nested = compound.nested.map(({ alternatives, mustMatch }) => ({
      alternatives: alternatives.map((each) => new Matcher(each, scope)),
      mustMatch,
    }));
    this.#linked = compound.link && new Matcher(compound.link.compound, scope);
    this.tagId = compound.tag === undefined ? ANY_TAG : scope.tree.findNameId(compound.tag);
    this.needsAttributes = compound.attributes.length > 0;
  }

  matches(index: number): boolean {
    const tree = this.#tree;
    const { attributes, isScope, tests } = this.#compound;
    if (isScope && index !== this.#scope.index) return false;
    if (tree.type(index) !== ELEMENT) return isScope;
    if (this.tagId !== ANY_TAG && tree.nameId(index) !== this.tagId) return false;
    for (const { name, part } of attributes) {
      if (part === '' ? !tree.hasAttribute(index, name) : !tree.attribute(index, name)?.includes(part))
        return false;
    }
    for (const test of tests) if (!test(this.#document.nodeAt(index) as Element)) return false;
    if (this.#nested.length > 0 && !this.#matchesNested(index)) return false;
    return !this.#linked || this.#matchesLink(this.#linked, index);
  }

  #matchesNested(index: number): boolean {
    return this.#nested.every(
      ({ alternatives, mustMatch }) => alternatives.some((each) => each.matches(index)) === mustMatch,
    );
  }

  #matchesLink(linked: Matcher, index: number): boolean {
    const { combinator, isForward } = this.#compound.link!;
    const isVertical = combinator === SelectorType.Child || combinator === SelectorType.Descendant;
    if (isVertical && isForward) return this.#holds(linked, index, combinator === SelectorType.Child);
    const first = this.#step(index, isVertical, isForward);
    if (combinator === SelectorType.Child || combinator === SelectorType.Adjacent)
      return first >= 0 && linked.matches(first);

    // Remembering each answer keeps the whole search linear, however long the selector is.
    const reaches = (this.#reaches ??= new Map<number, boolean>());
    let node = first;
    while (node >= 0 && !reaches.has(node) && !linked.matches(node))
      node = this.#step(node, isVertical, isForward);
    const isFound = node >= 0 && (reaches.get(node) ?? true);
    for (let passed = first; passed !== node; passed = this.#step(passed, isVertical, isForward))
      reaches.set(passed, isFound);
    return isFound;
  }

  /** Whether a child matches, or else any descendant. Here `#reaches` has the answer for each holder. */
  #holds(linked: Matcher, holder: number, isChild: boolean): boolean {
    const tree = this.#tree;
    const reaches = (this.#reaches ??= new Map<number, boolean>());
    if (!reaches.has(holder)) {
      const end = tree.ends[holder]!;
      let node = tree.following(holder);
      while (node < end && !linked.matches(node)) node = isChild ? tree.ends[node]! : tree.following(node);
      reaches.set(holder, node < end);
    }
    return reaches.get(holder)!;
  }

  #step(index: number, goesUp: boolean, isForward: boolean): number {
    const tree = this.#tree;
    if (goesUp) return tree.parents[index]!;
    return isForward ? tree.nextElementSibling(index) : tree.previousElementSibling(index);
  }
}

function matchersOf(selector: string, scope: Container): Matcher[] {
  return compileSelector(selector, scope.tree.xml)
    .map((compound) => new Matcher(compound, scope))
    .filter(({ tagId }) => tagId !== UNKNOWN_TAG);
}

export function select(scope: Container, selector: string, limit: number): Element[] {
  const { tree, document, endIndex } = scope;
  const matchers = matchersOf(selector, scope);
  const { kinds, froms, tos } = tree;
  const found: Element[] = [];
  for (let index = scope.index + 1; index < endIndex; index = tree.following(index)) {
    const id = kinds[index]! >> NAME_SHIFT;
    if (id === UNKNOWN_TAG) continue;
    // By position, since an iterator for each element would take most of the time.
    for (let position = 0; position < matchers.length; position++) {
      const matcher = matchers[position]!;
      if (matcher.tagId !== id && matcher.tagId !== ANY_TAG) continue;
      if ((matcher.needsAttributes && froms[index] === tos[index]) || !matcher.matches(index)) continue;
      if (found.push(document.nodeAt(index) as Element) >= limit) return found;
      break;
    }
  }
  return found;
}

export function matches(element: Element, selector: string): boolean {
  return matchersOf(selector, element).some((matcher) => matcher.matches(element.index));
}

export function closest(element: Element, selector: string): Element | undefined {
  const { tree, document } = element;
  const matchers = matchersOf(selector, element);
  for (let index = element.index; tree.type(index) === ELEMENT; index = tree.parents[index]!) {
    for (const matcher of matchers) if (matcher.matches(index)) return document.nodeAt(index) as Element;
  }
  return undefined;
}
