// Trees in the text form of the html5lib tests, from our parser and from parse5.
import { type DefaultTreeAdapterTypes as Parse5, parse as parse5 } from 'parse5';
import type { Document, Node } from '../../src/markup/index.ts';

const PREFIXES = new Map([
  ['http://www.w3.org/2000/svg', 'svg '],
  ['http://www.w3.org/1998/Math/MathML', 'math '],
]);
const NAMESPACED_ATTRIBUTE =
  /^(xlink:(actuate|arcrole|href|role|show|title|type)|xml:(lang|space)|xmlns:xlink)$/;

interface Described {
  lines: string[];
  isTemplate?: boolean;
}

function element(
  tag: string,
  namespace: string | undefined,
  attributes: { name: string; value: string }[],
): Described {
  const prefix = PREFIXES.get(namespace ?? '') ?? '';
  const lines = attributes
    .map(({ name, value }) => ({
      name: prefix && NAMESPACED_ATTRIBUTE.test(name) ? name.replace(':', ' ') : name,
      value,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, value }) => `  ${name}="${value}"`);
  return { lines: [`<${prefix}${tag}>`, ...lines], isTemplate: tag === 'template' && !prefix };
}

function doctype(name: string, publicId: string = '', systemId: string = ''): Described {
  return { lines: [`<!DOCTYPE ${name}${publicId || systemId ? ` "${publicId}" "${systemId}"` : ''}>`] };
}

function dump<Item>(
  roots: Item[],
  describe: (item: Item) => Described,
  childrenOf: (item: Item) => Item[],
): string {
  const output: string[] = [];
  const visit = (item: Item, indent: string): void => {
    const { lines, isTemplate } = describe(item);
    for (const line of isTemplate ? [...lines, '  content'] : lines) output.push(`| ${indent}${line}`);
    for (const child of childrenOf(item)) visit(child, indent + (isTemplate ? '    ' : '  '));
  };
  for (const root of roots) visit(root, '');
  return output.join('\n');
}

function describeOurs(node: Node): Described {
  if (node.type === 'element') return element(node.tag, node.namespace, node.attributes);
  if (node.type === 'doctype') return doctype(node.name, node.publicId, node.systemId);
  return { lines: [node.type === 'text' ? `"${node.textContent}"` : `<!-- ${node.textContent} -->`] };
}

function describeTheirs(node: Parse5.ChildNode): Described {
  if ('publicId' in node) return doctype(node.name, node.publicId, node.systemId);
  if (!('tagName' in node)) return { lines: ['value' in node ? `"${node.value}"` : `<!-- ${node.data} -->`] };
  const attributes = node.attrs.map(({ prefix, name, value }) => ({
    name: prefix ? `${prefix}:${name}` : name,
    value,
  }));
  return element(node.tagName, node.namespaceURI, attributes);
}

export function dumpTree(document: Document): string {
  return dump(document.children, describeOurs, (node) => node.children);
}

export function dumpParse5Tree(source: string): string {
  return dump(parse5(source, { scriptingEnabled: false }).childNodes, describeTheirs, (node) => {
    if ('content' in node) return node.content.childNodes;
    return 'childNodes' in node ? node.childNodes : [];
  });
}
