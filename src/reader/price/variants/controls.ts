import { tidy } from '../../../text/tidy.ts';
import { parseStock, saysBuy } from '../../../values/stock.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import { pageAmounts } from '../../page/amounts.ts';
import type { Content } from '../../page/content.ts';
import { type MarkupNode, MarkupTree } from '../../page/markup-tree.ts';
import { stableClasses } from '../../page/naming.ts';
import { shownPieces } from '../../page/text.ts';
import { between, commonAncestor, inPageOrder, type PageNode } from '../../page/tree.ts';
import { findRepeats } from '../../records/find.ts';
import { MOST_VARIANTS, type ProductEvidence } from './candidate.ts';
import { cleanLabel } from './labels.ts';

/** One entry of a menu, radio button, swatch, or box with a price of its own. */
export interface ControlChoice {
  label: string;
  /** What has its words, and what has its state: the label and the input of a radio button. */
  node: PageNode;
  control: PageNode;
}

/** Choices of which a shopper picks one. */
export interface ChoiceGroup {
  /** What finds it again: its kind, and its name in the form or its tags. */
  name: string;
  kind: 'menu' | 'radio' | 'swatch' | 'box';
  choices: ControlChoice[];
  holder: PageNode;
}

/** In nodes: choices stand so far after the price, and half as far before it. Swatches take longer to find. */
const REACH = { swatch: 1000, other: 3000 };
const LARGEST = { swatch: 40, box: 250 };
const MOST_GROUPS = { box: 8, other: 40 };
const MOST_BOXES = 60;
const NAMING_LEVELS = 4;
const LONGEST_REMARK = 40;
/** The attributes that may have a choice's words, the likeliest first. */
const CAPTIONS = [/^data-value$|label$|title$|^alt$/, /^data-.*name$|colou?r(?:.?lbl)?$/, /value$/];

const groupsByProduct = new WeakMap<ProductEvidence, ChoiceGroup[]>();

/** The nodes with a tag that stand near the price. */
function findNear(origin: PageNode, tag: string, reach: number = REACH.other): PageNode[] {
  const tree = origin.tree as MarkupTree;
  const isNear = (index: number): boolean => index > origin.index - reach / 2 && index < origin.index + reach;
  return tree.root.element
    .indexesOfTag(tag)
    .filter(isNear)
    .map((index) => tree.nodeAt(index));
}

/** A choice's first words that say nothing of its price or its stock, or else its caption. */
function readLabel(node: PageNode, control: PageNode, isBox: boolean): string {
  const texts = (isBox ? shownPieces(node) : node.pieces).map(({ text }) => text);
  const inner = texts.length > 0 ? [] : [node, control, ...node.children, ...node.tree.byTag('img', node)];
  const attributes = inner.slice(0, 6).flatMap((each) => (each as MarkupNode).element.attributes);
  const captions = CAPTIONS.flatMap((sign) => attributes.filter(({ name }) => sign.test(name))).map(
    ({ value }) => value,
  );
  for (const text of [...texts, ...captions]) {
    // A caption may open the label: "Select colour: Red".
    const label = cleanLabel(tidy(text)).replace(/^([^:]{1,30}): /, (all, caption: string) =>
      VARIANT_WORDS.has(caption, 'dimension') ? '' : all,
    );
    const isRemark =
      label.length > 5 &&
      label.length < LONGEST_REMARK &&
      (parseStock(label) || (isBox && (label.includes('%') || (saysBuy(label) && !/ .* /.test(label)))));
    if ((isBox ? /\p{L}/u : /[\p{L}\d]/u).test(label) && !isRemark) return label;
  }
  return '';
}

function toGroup(
  kind: ChoiceGroup['kind'],
  name: string,
  controls: PageNode[],
  labelOf?: (control: PageNode) => PageNode | undefined,
): ChoiceGroup[] {
  const seen = new Set<PageNode>();
  const choices = controls.slice(0, MOST_VARIANTS).flatMap((control) => {
    const node = labelOf?.(control) ?? control;
    // A label around several controls is read once.
    if (seen.has(node) || node.end - node.index > LARGEST.box) return [];
    seen.add(node);
    const label = readLabel(node, control, kind === 'box');
    const concepts = node.tree.conceptsIn(VARIANT_WORDS, label);
    const isOther =
      concepts.has(kind === 'box' ? 'bundle' : 'prompt') ||
      (kind === 'menu' && control.attribute('value') === '');
    return label && !isOther ? { label, node, control } : [];
  });
  if (choices.length === 0) return [];
  return [
    {
      kind,
      name: `${kind} ${name}`,
      choices,
      holder: commonAncestor(controls[0]!.parent!, controls.at(-1)!),
    },
  ];
}

function findMenus(origin: PageNode): ChoiceGroup[] {
  return findNear(origin, 'select')
    .slice(0, MOST_GROUPS.other)
    .flatMap((menu) =>
      toGroup(
        'menu',
        menu.attribute('name') ?? menu.attribute('id') ?? menu.signature,
        menu.tree.byTag('option', menu),
      ),
    );
}

function findRadios(origin: PageNode): ChoiceGroup[] {
  const radios = findNear(origin, 'input').filter((input) => input.attribute('type') === 'radio');
  const labels = new Map(findNear(origin, 'label').map((label) => [label.attribute('for'), label]));
  return [...Map.groupBy(radios, (input) => input.attribute('name') ?? '')]
    .slice(0, MOST_GROUPS.other)
    .flatMap(([name, inputs]) =>
      toGroup('radio', name, inputs, (input) => input.control ?? labels.get(input.attribute('id') ?? '')),
    );
}

function nameHolder(holder: PageNode): string {
  return `${holder.tag}.${stableClasses(holder)[0] ?? ''}`;
}

/** What finds some like nodes again: what holds them, and the tags on the way down, as `ul.sizes li a`. */
function nameRepeat(nodes: PageNode[]): string {
  const holder = commonAncestor(nodes[0]!, nodes.at(-1)!);
  const tags = (node: PageNode): string[] => (node === holder ? [] : [...tags(node.parent!), node.tag]);
  return [nameHolder(holder), ...tags(nodes[0]!)].join(' ');
}

function isNamedAsChoice(node: PageNode | undefined, levels: number = NAMING_LEVELS): boolean {
  if (!node || levels === 0) return false;
  const concepts = node.namedAs(VARIANT_WORDS);
  const isNamed = concepts.has('dimension') || concepts.has('variant') || node.attribute('role') === 'radio';
  return isNamed || isNamedAsChoice(node.parent, levels - 1);
}

/** Buttons, links and list items that stand side by side in something that is named as a choice. */
function findSwatches(origin: PageNode, taken: ChoiceGroup[]): ChoiceGroup[] {
  const inputs = taken.flatMap(({ choices }) => choices.map(({ control }) => control)).sort(inPageOrder);
  const isSwatch = ({ index, end }: PageNode): boolean =>
    end - index <= LARGEST.swatch && between(inputs, index, end).length === 0;
  const anchors = ['button', 'a', 'li']
    .flatMap((tag) => findNear(origin, tag, REACH.swatch))
    .filter((node) => isSwatch(node) && isNamedAsChoice(node));
  return findRepeats(anchors.sort(inPageOrder))
    .filter((nodes) => nodes.every((node) => node.parent === nodes[0]!.parent && isSwatch(node)))
    .slice(0, MOST_GROUPS.other)
    .flatMap((nodes) => toGroup('swatch', nameRepeat(nodes), nodes));
}

/** Like elements that each show a price, the page's among them: the editions of a game, the rows of an order form. */
export function findBoxes(content: Content, { node: origin, amount }: ProductEvidence): ChoiceGroup[] {
  if (content.tree.isData || !origin) return [];
  const near = between(pageAmounts(content), origin.index - REACH.swatch, origin.index + REACH.other).filter(
    ({ node, digits }) => node.tag !== 'option' && !digits.isStruck,
  );
  const amountsIn = ({ index, end }: PageNode): typeof near => between(near, index, end);
  const repeats = findRepeats(near.map(({ node }) => node).sort(inPageOrder))
    .filter(
      (nodes) =>
        nodes.length <= MOST_BOXES &&
        nodes.every(({ index, end, depth }) => end - index <= LARGEST.box && depth === nodes[0]!.depth),
    )
    .filter((nodes) => nodes.flatMap(amountsIn).some((each) => each.amount === amount));
  // Of boxes within boxes, the outermost have the most words.
  const byAmounts = Map.groupBy(repeats, (nodes) => nodes.map((node) => amountsIn(node)[0]?.index).join());
  return [...byAmounts.values()]
    .slice(0, MOST_GROUPS.box)
    .flatMap(([nodes]) => toGroup('box', nameRepeat(nodes!), nodes!));
}

function findOrigin({ tree }: Content, { node }: ProductEvidence): PageNode | undefined {
  return tree instanceof MarkupTree ? (node ?? tree.landmarks[0] ?? tree.root) : undefined;
}

/** The menus, radio buttons and swatches near a product's price. */
export function findChoiceGroups(content: Content, product: ProductEvidence): ChoiceGroup[] {
  const origin = findOrigin(content, product);
  if (origin && !groupsByProduct.has(product)) {
    const inputs = [...findMenus(origin), ...findRadios(origin)];
    groupsByProduct.set(product, [...inputs, ...findSwatches(origin, inputs)]);
  }
  return groupsByProduct.get(product) ?? [];
}

/** The groups that have a name, even if only one choice is left. */
export function locateGroups(content: Content, product: ProductEvidence, name: string): ChoiceGroup[] {
  const origin = findOrigin(content, product);
  const [kind, holder = '', ...tags] = name.split(' ');
  if (!origin) return [];
  if (kind !== 'swatch' && kind !== 'box')
    return (kind === 'menu' ? findMenus : findRadios)(origin).filter((group) => group.name === name);
  const descend = (nodes: PageNode[], tag: string): PageNode[] =>
    nodes.flatMap(({ children }) => children.filter((child) => child.tag === tag));
  return findNear(origin, holder.split('.')[0]!)
    .filter((node) => nameHolder(node) === holder)
    .map((node) => tags.reduce(descend, [node]).filter(({ index, end }) => end - index <= LARGEST[kind]))
    .filter(({ length }) => length > 0)
    .slice(0, MOST_GROUPS.other)
    .flatMap((nodes) => toGroup(kind, [holder, ...tags].join(' '), nodes));
}

/** What a control sends when it is chosen. */
export function codeOf({ control }: ControlChoice): string {
  return control.attribute('data-attr-value') ?? control.attribute('value') ?? '';
}
