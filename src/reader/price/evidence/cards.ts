import { regionsAround } from '../../page/regions.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { type PageNode, positionOf } from '../../page/tree.ts';

/** What a node stands in that may belong to another product. */
export interface Surroundings {
  /** A small block without the page's heading, with a picture and a link or a like block beside it. */
  card: PageNode | undefined;
  /** The card is one of a row. */
  isRepeated: boolean;
  /** It is inside a link to another page. */
  isLinked: boolean;
  /** All in all, it is likelier another product's than this one's. */
  isAnothers: boolean;
}

const LARGEST_CARD = { nodes: 400, pieces: 35 };
const MOST_LINKS = 4;
const OTHER_PAGE = /^(?!#|javascript:|mailto:|tel:)[^?#]+(?<!\.jpe?g|\.png|\.webp|\.gif)(?:[?#]|$)/i;

/** Makes a function that tells what any node of a page stands in. */
export function surroundingsFinder(
  url: string,
  heading: PageNode | undefined,
  amounts: { index: number }[],
): (node: PageNode) => Surroundings {
  const path = URL.parse(url)?.pathname ?? '/';
  const cards = new Map<PageNode, MarkupNode | undefined>();

  function leavesPage(href: string = ''): boolean {
    const [target = ''] = href.split(/[?#]/, 1);
    return OTHER_PAGE.test(href.slice(0, 500)) && !(path.length > 1 && target.endsWith(path));
  }

  function isPriced(node: PageNode): boolean {
    return node.holds(amounts[positionOf(amounts, node.index)] ?? node.tree.root);
  }

  function hasLikeSibling({ element, tree, signature }: MarkupNode): boolean {
    return [element.previousElementSibling, element.nextElementSibling].some((other) => {
      const node = other && tree.nodeAt(other.index);
      return (
        node?.signature === signature &&
        isPriced(node) &&
        !(heading && node.holds(heading)) &&
        other!.nthTag('img', 0)
      );
    });
  }

  function hasLinkedPicture(node: MarkupNode): boolean {
    const { element, tree } = node;
    const isLeaving = (index: number): boolean => leavesPage(tree.document.attributeAt(index, 'href'));
    return (
      !!element.nthTag('img', 0) &&
      (isLeaving(node.index) || element.indexesOfTag('a', MOST_LINKS).some(isLeaving))
    );
  }

  function findCard(node: MarkupNode | undefined): MarkupNode | undefined {
    if (!node?.parent || node.end - node.index > LARGEST_CARD.nodes || (heading && node.holds(heading)))
      return undefined;
    if (cards.has(node)) return cards.get(node);
    const isPictured = hasLinkedPicture(node) || (node.element.nthTag('img', 0) && hasLikeSibling(node));
    // What holds a card is none itself.
    const isCard =
      isPictured &&
      node.pieces.length < LARGEST_CARD.pieces &&
      !node.children.some((child) => isPriced(child) && hasLinkedPicture(child));
    cards.set(node, isCard ? node : isPictured ? undefined : findCard(node.parent));
    return cards.get(node);
  }

  return (node) => {
    const card = findCard(node as MarkupNode);
    let wrapper = card;
    while (
      wrapper?.parent &&
      !hasLikeSibling(wrapper) &&
      wrapper.parent.end - wrapper.parent.index < 2 * (card!.end - card!.index)
    ) {
      wrapper = wrapper.parent;
    }
    const isRepeated =
      wrapper !== undefined && !(heading && wrapper.holds(heading)) && hasLikeSibling(wrapper);
    const isLinked = leavesPage(node.link?.attribute('href'));
    return {
      card,
      isRepeated,
      isLinked,
      isAnothers: isRepeated || isLinked || regionsAround(node).includes('related'),
    };
  };
}
