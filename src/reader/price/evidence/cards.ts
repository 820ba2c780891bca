import type { AmountCandidate } from '../../page/amounts.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { type PageNode, positionOf } from '../../page/tree.ts';

const LARGEST_CARD = { nodes: 400, pieces: 35 };
const MOST_LINKS = 4;
const OTHER_PAGE = /^(?!#|javascript:|mailto:|tel:)[^?#]+(?<!\.jpe?g|\.png|\.webp|\.gif)(?:[?#]|$)/i;

/** Finds cards: small blocks without the page's heading, with a picture and a link or a like block beside them. */
export class CardFinder {
  readonly heading: PageNode | undefined;
  readonly #path: string;
  readonly #amounts: AmountCandidate[];
  readonly #cards = new Map<PageNode, MarkupNode | undefined>();

  constructor(url: string, heading: PageNode | undefined, amounts: AmountCandidate[]) {
    this.heading = heading;
    this.#path = URL.parse(url)?.pathname ?? '/';
    this.#amounts = amounts;
  }

  leavesPage(href: string = ''): boolean {
    const isOwnPath = this.#path.length > 1 && href.split(/[?#]/, 1)[0]!.endsWith(this.#path);
    return !isOwnPath && OTHER_PAGE.test(href.slice(0, 500));
  }

  find(node: MarkupNode | undefined): MarkupNode | undefined {
    if (!node?.parent || node.end - node.index > LARGEST_CARD.nodes || this.#isSubject(node))
      return undefined;
    if (this.#cards.has(node)) return this.#cards.get(node);
    const isPictured = node.element.nthTag('img', 0) && (this.#isLinked(node) || this.#hasLikeSibling(node));
    // What holds a card is none itself.
    const isCard =
      isPictured &&
      node.pieces.length < LARGEST_CARD.pieces &&
      !node.children.some((child) => this.#isOffer(child) && this.#isLinked(child));
    this.#cards.set(node, isCard ? node : isPictured ? undefined : this.find(node.parent));
    return this.#cards.get(node);
  }

  /** Whether a card, or a wrapper that holds little else, is one of a row. */
  isRepeated(card: MarkupNode): boolean {
    const largest = 2 * (card.end - card.index);
    for (let node = card; node.parent && node.end - node.index < largest; node = node.parent) {
      if (this.#hasLikeSibling(node)) return !this.#isSubject(node);
    }
    return false;
  }

  #isSubject(node: PageNode): boolean {
    return this.heading !== undefined && node.holds(this.heading);
  }

  #isOffer(node: MarkupNode): boolean {
    const amount = this.#amounts[positionOf(this.#amounts, node.index)];
    return !!amount && node.holds(amount) && !this.#isSubject(node) && !!node.element.nthTag('img', 0);
  }

  #isLinked({ element, tree, index }: MarkupNode): boolean {
    const links = [index, ...element.indexesOfTag('a', MOST_LINKS)];
    return links.some((link) => this.leavesPage(tree.document.attributeAt(link, 'href')));
  }

  #hasLikeSibling({ element, tree, signature }: MarkupNode): boolean {
    const siblings = [element.previousElementSibling, element.nextElementSibling];
    const nodes = siblings.flatMap((sibling) => (sibling ? tree.nodeAt(sibling.index) : []));
    return nodes.some((node) => node.signature === signature && this.#isOffer(node));
  }
}
