import { compile } from 'css-select';
import { AttributeAction, isTraversal, parse, type Selector, SelectorType } from 'css-what';
import { TidemarkError } from '../../error.ts';
import type { Element } from '../nodes/element.ts';
import type { Node } from '../nodes/node.ts';
import { adapter, pseudos } from './adapter.ts';
import { positionalTest } from './positional.ts';

const COMBINATORS = new Set([
  SelectorType.Descendant,
  SelectorType.Child,
  SelectorType.Adjacent,
  SelectorType.Sibling,
]);

/**
 * The part of a selector between two combinators. Its tag and attributes rule out most elements straight
 * from the tree's arrays; only those that are left become objects and meet the `tests`.
 */
export interface Compound {
  tag: string | undefined;
  /** Attributes that must be present, each with some text that its value must hold. */
  attributes: { name: string; part: string }[];
  isScope: boolean;
  tests: ((element: Element) => boolean)[];
  /** `:is`, `:not` and `:has`. css-select would take quadratic time or more on a long list. */
  nested: { alternatives: Compound[]; mustMatch: boolean }[];
  /** What must match too, and how it is related: to the left, or inside `:has` to the right. */
  link: { combinator: SelectorType; compound: Compound; isForward: boolean } | undefined;
}

const NESTING = new Set(['is', 'where', 'not', 'has']);
const MAX_CACHED = 500;
const cache = { html: new Map<string, Compound[]>(), xml: new Map<string, Compound[]>() };

/** The last compound of each selector in a comma-separated list. */
export function compileSelector(selector: string, xml: boolean): Compound[] {
  const compiled = xml ? cache.xml : cache.html;
  let alternatives = compiled.get(selector);
  if (!alternatives) {
    try {
      alternatives = parse(selector).map((tokens) => compileChain(tokens, xml));
      if (alternatives.length === 0) throw new Error('it is empty');
    } catch (cause) {
      const reason = (cause as Error).message.replace(/\.$/, '');
      throw new TidemarkError(
        'invalid',
        `"${selector}" is not a CSS selector that can be used (${reason}).`,
        { cause },
      );
    }
    if (compiled.size >= MAX_CACHED) compiled.clear();
    compiled.set(selector, alternatives);
  }
  return alternatives;
}

function emptyCompound(link: Compound['link']): Compound {
  return { tag: undefined, attributes: [], isScope: false, tests: [], nested: [], link };
}

/** The compound that matching starts from: the last, or in `:has` an empty one that stands before the first. */
function compileChain(tokens: Selector[], xml: boolean, isForward: boolean = false): Compound {
  if (isTraversal(tokens.at(-1)!)) throw new Error('it ends with a combinator');
  const isRelative = isTraversal(tokens[0]!);
  const descendant: Selector[] = isRelative ? [] : [{ type: SelectorType.Descendant }];
  let compound = emptyCompound(undefined);
  compound.isScope = isRelative && !isForward;
  for (const token of isForward ? [...descendant, ...tokens].reverse() : tokens) {
    if (COMBINATORS.has(token.type))
      compound = emptyCompound({ combinator: token.type, compound, isForward });
    else if (isTraversal(token)) throw new Error(`the ${token.type} combinator is not supported`);
    else addCondition(compound, token, xml);
  }
  return compound;
}

function addCondition(compound: Compound, token: Selector, xml: boolean): void {
  if (token.type === SelectorType.Tag) {
    compound.tag = token.namespace ? `${token.namespace}:${token.name}` : token.name;
    return;
  }
  if (token.type === SelectorType.Pseudo && token.name === 'scope') {
    compound.isScope = true;
    return;
  }
  if (token.type === SelectorType.Pseudo && NESTING.has(token.name) && Array.isArray(token.data)) {
    const alternatives = token.data.map((tokens) => compileChain(tokens, xml, token.name === 'has'));
    compound.nested.push({ alternatives, mustMatch: token.name !== 'not' });
    return;
  }
  if (
    token.type === SelectorType.Attribute &&
    token.namespace === null &&
    token.action !== AttributeAction.Not
  ) {
    // css-select knows which other attributes have values that ignore case.
    const keepsCase = token.ignoreCase !== true && (xml || token.name === 'class' || token.name === 'id');
    compound.attributes.push({ name: token.name, part: keepsCase ? token.value : '' });
    if (token.action === AttributeAction.Exists) return;
  }
  const positional = token.type === SelectorType.Pseudo ? positionalTest(token.name, token.data) : undefined;
  compound.tests.push(positional ?? compile<Node, Element>([[token]], { adapter, pseudos, xmlMode: xml }));
}
