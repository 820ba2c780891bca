import type { AmountCandidate } from '../../page/amounts.ts';
import type { MarkupNode } from '../../page/markup-tree.ts';
import { regionsAround } from '../../page/regions.ts';
import { isShown } from '../../page/text.ts';
import type { PageNode } from '../../page/tree.ts';
import type { CardFinder } from './cards.ts';
import { type Labelling, readLabelling } from './labels.ts';

/** What stands before the name counts as this much further away than what follows it. */
const BACKWARD_COST = 3;

export function distanceOf(offset: number): number {
  return offset < 0 ? -BACKWARD_COST * offset : offset;
}

/** Where something stands, as seen from the product's name. A check asks little, so all is worked out on demand. */
export class Placement {
  readonly node: PageNode;
  /** How many pieces of text after the name; negative before it. */
  readonly offset: number;
  readonly #cards: CardFinder;
  #isAnothers: boolean | undefined;

  constructor(cards: CardFinder, node: PageNode, offset: number) {
    this.#cards = cards;
    this.node = node;
    this.offset = offset;
  }

  get distance(): number {
    return distanceOf(this.offset);
  }

  /** If even the name is hidden, a script shows the whole product later. */
  get isHidden(): boolean {
    return !isShown(this.node, this.#cards.heading);
  }

  get card(): MarkupNode | undefined {
    return this.#cards.find(this.node as MarkupNode);
  }

  get isRepeated(): boolean {
    return this.card !== undefined && this.#cards.isRepeated(this.card);
  }

  /** It is inside a link to another page. */
  get isLinked(): boolean {
    return this.node.link !== undefined && this.#cards.leavesPage(this.node.link.attribute('href'));
  }

  get isAnothers(): boolean {
    return (this.#isAnothers ??=
      this.isLinked || this.isRepeated || regionsAround(this.node).includes('related'));
  }

  /** A shopper sees it, and would take it to be about this product. */
  get isOwn(): boolean {
    return !this.isHidden && !this.isAnothers;
  }
}

/** One place at which the text shows an amount. */
export class ShownAmount extends Placement {
  readonly amount: string;
  readonly candidate: AmountCandidate;

  constructor(cards: CardFinder, candidate: AmountCandidate, origin: number) {
    super(cards, candidate.digits, candidate.first - origin);
    this.amount = candidate.amount;
    this.candidate = candidate;
  }

  get label(): Labelling {
    return readLabelling(this.candidate);
  }
}
