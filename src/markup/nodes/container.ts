import { UNKNOWN_TAG } from '../html/tags.ts';
import { type Query, type QueryResult, search } from '../search.ts';
import { select } from '../select/select.ts';
import { ELEMENT, NAME_SHIFT } from '../tree/layout.ts';
import type { Element } from './element.ts';
import { BaseNode } from './node.ts';

/** A node that can have children. Its searches cover its descendants, in document order. */
export abstract class Container extends BaseNode {
  get childElements(): Element[] {
    const { tree, document } = this;
    const elements: Element[] = [];
    for (let child = this.index + 1; child < tree.ends[this.index]!; child = tree.ends[child]!) {
      if (tree.type(child) === ELEMENT) elements.push(document.nodeAt(child) as Element);
    }
    return elements;
  }

  /** As `querySelectorAll`. A selector may start with a combinator: `> li`. */
  select(selector: string): Element[] {
    return select(this, selector, Infinity);
  }

  selectFirst(selector: string): Element | undefined {
    return select(this, selector, 1)[0];
  }

  byTag(name: string): Element[] {
    const { document } = this;
    return this.indexesOfTag(name).map((index) => document.nodeAt(index) as Element);
  }

  countTag(name: string): number {
    return this.indexesOfTag(name).length;
  }

  /** Counts from 0. */
  nthTag(name: string, position: number): Element | undefined {
    const index = this.indexesOfTag(name, position + 1)[position];
    return index === undefined ? undefined : (this.document.nodeAt(index) as Element);
  }

  find<Q extends Query>(query: Q): QueryResult<Q> | undefined {
    return search(this.document, query, this.index + 1, this.endIndex, 1)[0];
  }

  findAll<Q extends Query>(query: Q): QueryResult<Q>[] {
    return search(this.document, query, this.index + 1, this.endIndex, Infinity);
  }

  /** @internal Makes no node objects. */
  indexesOfTag(name: string, limit: number = Infinity): number[] {
    const { tree, endIndex } = this;
    const { kinds } = tree;
    const id = tree.findNameId(name);
    const indexes: number[] = [];
    if (id === UNKNOWN_TAG) return indexes;
    for (let index = this.index + 1; index < endIndex; index = tree.following(index)) {
      if (kinds[index]! >> NAME_SHIFT === id && indexes.push(index) >= limit) break;
    }
    return indexes;
  }
}
