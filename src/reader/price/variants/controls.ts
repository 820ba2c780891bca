import { tidy } from '../../../text/tidy.ts';
import { parseStock } from '../../../values/stock.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import { type MarkupNode, MarkupTree } from '../../page/markup-tree.ts';
import { stableClasses, spellOut } from '../../page/naming.ts';
import { between, commonAncestor, type PageNode } from '../../page/tree.ts';
import { findRepeats } from '../../records/find.ts';
import { MOST_VARIANTS, type PricedVariant, type ProductEvidence } from './candidate.ts';
import { cleanLabel } from './labels.ts';

/** One entry of a menu, radio button or swatch. */
export interface Choice {
  label: string;
  /** What has its words, and what has its state: the label and the input of a radio button. */
  node: PageNode;
  control: PageNode;
}

/** Choices of which a shopper picks one. */
export interface ChoiceGroup {
  kind: 'menu' | 'radio' | 'swatch';
  /** What finds it again. */
  name: string;
  choices: Choice[];
  holder: PageNode;
}

/** Choices stand within so many nodes after the price, and half as many before it. Swatches take longer to find. */
const REACH = { inputs: 3000, swatches: 1000 };
const LARGEST_SWATCH = 40;
const MOST_GROUPS = 40;
const NAMING_LEVELS = 4;
const CAPTIONS = ['data-value', 'aria-label', 'title', 'alt', 'data-title', 'data-attr-value', 'value'];

const groupsByProduct = new WeakMap<ProductEvidence, ChoiceGroup[]>();

/** The nodes with a tag that stand near the price. */
function findNear(
  tree: MarkupTree,
  origin: PageNode | undefined,
  tag: string,
  reach = REACH.inputs,
): MarkupNode[] {
  const at = origin?.index ?? 0;
  const near = (index: number): boolean => index > at - reach / 2 && index < at + reach;
  return tree.root.element
    .indexesOfTag(tag)
    .filter(near)
    .map((index) => tree.nodeAt(index));
}

function readLabel(node: PageNode, control: PageNode): string {
  const texts = node.end - node.index > LARGEST_SWATCH ? [] : node.pieces.map(({ text }) => text);
  const inner =
    texts.length > 0 ? [] : [node, control, ...node.children, ...node.tree.byTag('img', node)].slice(0, 6);
  const captions = inner.flatMap((each) => CAPTIONS.flatMap((name) => each.attribute(name) ?? []));
  for (const text of [...texts, ...captions]) {
    // "Select colour: Red"
    const label = cleanLabel(tidy(text)).replace(/^([^:]{1,30}): /, (all, caption: string) =>
      VARIANT_WORDS.has(caption, 'dimension') ? '' : all,
    );
    if (/[\p{L}\d]/u.test(label) && (label.length < 6 || !parseStock(label))) return label;
  }
  return '';
}

function toGroup(
  kind: ChoiceGroup['kind'],
  name: string,
  controls: PageNode[],
  labelOf = (node: PageNode): PageNode => node,
): ChoiceGroup {
  const choices = controls
    .slice(0, MOST_VARIANTS)
    .map((control) => ({ control, node: labelOf(control), label: readLabel(labelOf(control), control) }));
  const isChoice = ({ label, control }: Choice): boolean =>
    label !== '' &&
    (kind !== 'menu' || control.attribute('value') !== '') &&
    !control.tree.conceptsIn(VARIANT_WORDS, label).has('prompt');
  const holder = commonAncestor(controls[0]!.parent!, controls.at(-1)!);
  return { kind, name: `${kind} ${name}`, choices: choices.filter(isChoice), holder };
}

function findMenus(tree: MarkupTree, origin: PageNode | undefined): ChoiceGroup[] {
  return findNear(tree, origin, 'select')
    .slice(0, MOST_GROUPS)
    .flatMap((menu) => {
      const [options, name] = [
        tree.byTag('option', menu),
        menu.attribute('name') ?? menu.attribute('id') ?? menu.signature,
      ];
      return options.length > 0 ? toGroup('menu', name, options) : [];
    });
}

function findRadios(tree: MarkupTree, origin: PageNode | undefined): ChoiceGroup[] {
  const radios = findNear(tree, origin, 'input').filter((input) => input.attribute('type') === 'radio');
  const labels = new Map(
    radios.length > 0
      ? findNear(tree, origin, 'label').map((label) => [label.attribute('for') ?? '', label])
      : [],
  );
  const labelOf = (input: PageNode): PageNode =>
    input.control ?? labels.get(input.attribute('id') || ' ') ?? input;
  const groups = [...Map.groupBy(radios, (input) => input.attribute('name') ?? '')].slice(0, MOST_GROUPS);
  return groups.map(([name, inputs]) => toGroup('radio', name, inputs, labelOf));
}

/** The naming of a node and of those close around it. */
export function readNamings(node: PageNode | undefined, levels: number = NAMING_LEVELS): string[] {
  if (!node || levels === 0) return [];
  const stated = ['name', 'aria-label', 'data-attr', 'data-option-name']
    .map((name) => node.attribute(name))
    .filter(Boolean);
  return [
    [node.naming, ...stated.map((text) => node.tree.cached(spellOut, text!))].join(' '),
    ...readNamings(node.parent, levels - 1),
  ];
}

/** What finds a node's like siblings again: `ul sizes li`. */
export function nameGroup({ tag, parent }: PageNode): string {
  return [parent?.tag, parent && stableClasses(parent)[0], tag].filter(Boolean).join(' ');
}

/** Buttons, links and list items that stand side by side in something that is named as a choice. */
function findSwatches(tree: MarkupTree, origin: PageNode | undefined, taken: ChoiceGroup[]): ChoiceGroup[] {
  const isNamed = (node: PageNode | undefined, levels: number): boolean => {
    if (!node || levels === 0) return false;
    const concepts = node.namedAs(VARIANT_WORDS);
    return (
      concepts.has('dimension') ||
      concepts.has('variant') ||
      node.attribute('role') === 'radio' ||
      isNamed(node.parent, levels - 1)
    );
  };
  const inputs = taken
    .flatMap(({ choices }) => choices.map(({ control }) => control))
    .sort((one, other) => one.index - other.index);
  const anchors = ['button', 'a', 'li']
    .flatMap((tag) => findNear(tree, origin, tag, REACH.swatches))
    .filter((node) => node.end - node.index <= LARGEST_SWATCH && isNamed(node, NAMING_LEVELS))
    .sort((one, other) => one.index - other.index);
  return findRepeats(anchors)
    .filter((nodes) =>
      nodes.every(
        ({ parent, index, end }) =>
          parent === nodes[0]!.parent &&
          end - index <= LARGEST_SWATCH &&
          between(inputs, index, end).length === 0,
      ),
    )
    .slice(0, MOST_GROUPS)
    .map((nodes) => toGroup('swatch', nameGroup(nodes[0]!), nodes));
}

/** The menus, radio buttons and swatches near a product's price. */
export function findChoiceGroups({ tree }: Content, product: ProductEvidence): ChoiceGroup[] {
  if (!(tree instanceof MarkupTree)) return [];
  let groups = groupsByProduct.get(product);
  if (!groups) {
    const origin = product.node ?? tree.landmarks[0];
    const inputs = [...findMenus(tree, origin), ...findRadios(tree, origin)];
    groups = [...inputs, ...findSwatches(tree, origin, inputs)].filter(({ choices }) => choices.length > 0);
    groupsByProduct.set(product, groups);
  }
  return groups;
}

/** What a control sends when it is chosen. */
export function codeOf({ control }: Choice): string {
  return control.attribute('data-attr-value') ?? control.attribute('value') ?? '';
}

/** Data may know variants only by their codes. The controls that send those codes have the words. */
export function labelByChoices(
  variants: PricedVariant[],
  content: Content,
  product: ProductEvidence,
): PricedVariant[] {
  const lacksWords = ({ options }: PricedVariant): boolean =>
    options.every((option) => /^(?:0\d|\d{4})/.test(option));
  if (!variants.every(lacksWords)) return variants;
  const groups = findChoiceGroups(content, product).map(
    ({ choices }) => new Map(choices.map((choice) => [codeOf(choice), choice.label])),
  );
  return variants.map((variant) => {
    const codes = [variant.id, variant.sku, ...variant.options].filter((code) => code !== undefined);
    const label = groups.flatMap((labels) => codes.flatMap((code) => labels.get(code) ?? []))[0];
    return label ? { ...variant, options: [label] } : variant;
  });
}
