// The `select` and `find` commands.
import { TidemarkError } from '../../error.ts';
import { collapseWhitespace } from '../../text/whitespace.ts';
import type { Document, Node, Pattern } from '../../markup/index.ts';
import { type CommonOptions, print } from '../output.ts';
import { gridText } from '../grid-text.ts';
import { patternOf } from './pattern.ts';
import { attributesOf } from './tree.ts';

export interface SelectOptions extends CommonOptions {
  attribute?: string;
  markup?: boolean;
}

export interface FindOptions extends CommonOptions {
  tag?: string;
  attribute?: string;
  value?: string;
  source?: string;
  regex?: boolean;
  next?: string;
}

const EXCERPT_LENGTH = 100;
const EXCERPT_LEAD = 30;

function describe(node: Node): object {
  const { type, line, column } = node;
  const tag = node.type === 'element' ? node.tag : undefined;
  return { type, tag, attributes: attributesOf(node), text: node.toText(), line, column };
}

/** With `--json` no match is an empty list; a person is told in words. */
function printNodes(
  options: CommonOptions,
  nodes: Node[],
  asJson: (node: Node) => object,
  asText: () => string,
): void {
  if (nodes.length === 0 && !options.json) console.error('Nothing on the page matches.');
  print(options, options.json ? nodes.map(asJson) : [], asText);
}

export function printSelected(document: Document, selector: string, options: SelectOptions): void {
  const { attribute, markup } = options;
  const elements = document
    .select(selector)
    .filter((element) => attribute === undefined || element.attribute(attribute) !== undefined);
  const lines = (): string[] =>
    elements.map((element) => {
      if (attribute !== undefined) return element.attribute(attribute)!;
      return markup ? element.outerHtml : collapseWhitespace(element.toText());
    });
  const asJson = (node: Node): object => ({ ...describe(node), html: markup ? node.outerHtml : undefined });
  printNodes(options, elements, asJson, () => lines().join('\n'));
}

export function printFound(document: Document, text: string | undefined, options: FindOptions): void {
  const pattern = (typed: string | undefined): Pattern | undefined => patternOf(typed, options.regex);
  const { tag, attribute, value, source, next } = options;
  if ([text, tag, attribute, value, source].every((typed) => typed === undefined)) {
    throw new TidemarkError('invalid', 'Give some text to find, or --tag, --attribute, --value or --source.');
  }
  const found = document.findAll({
    text: pattern(text),
    tag: pattern(tag),
    attribute: pattern(attribute),
    value: pattern(value),
    source: pattern(source),
  });
  const nodes = next === undefined ? found : nextElements(document, found, next);
  const row = (node: Node): string[] => [
    `${node.line}:${node.column}`,
    placeOf(node),
    excerpt(node, text ?? source),
  ];
  printNodes(options, nodes, describe, () => gridText(nodes.map(row)));
}

/** The first element with the tag after each node, without repeats. */
function nextElements(document: Document, nodes: Node[], tag: string): Node[] {
  let position = 0;
  return document.findAll({ tag }).filter(({ index }) => {
    const before = position;
    while (position < nodes.length && nodes[position]!.index < index) position++;
    return position > before;
  });
}

function placeOf(node: Node): string {
  if (node.type === 'element') return node.toOutline({ depth: 1, width: EXCERPT_LEAD });
  return node.parentElement ? `${node.type} in <${node.parentElement.tag}>` : node.type;
}

/** A script can be very long, so show the part around the sought text. */
function excerpt(node: Node, sought: string = ''): string {
  const text = collapseWhitespace(node.toText());
  if (text.length <= EXCERPT_LENGTH) return text;
  const start = Math.max(0, text.toLowerCase().indexOf(sought.toLowerCase()) - EXCERPT_LEAD);
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
