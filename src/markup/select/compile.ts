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
  /** What must match to the left, and how it is related. */
  left: { combinator: SelectorType; compound: Compound } | undefined;
}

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

function emptyCompound(left: Compound['left']): Compound {
  return { tag: undefined, attributes: [], isScope: false, tests: [], left };
}

function compileChain(tokens: Selector[], xml: boolean): Compound {
  if (isTraversal(tokens.at(-1)!)) throw new Error('it ends with a combinator');
  let compound = emptyCompound(undefined);
  compound.isScope = isTraversal(tokens[0]!);
  for (const token of tokens) {
    if (COMBINATORS.has(token.type)) compound = emptyCompound({ combinator: token.type, compound });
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
