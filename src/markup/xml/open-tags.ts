import { MAX_DEPTH, NONE } from '../tree/layout.ts';

/** The names of the XML elements that are open, outermost first. */
export class OpenTags {
  readonly #names: string[] = [];

  get depth(): number {
    return this.#names.length;
  }

  push(name: string): void {
    this.#names.push(name);
  }

  pop(): string {
    return this.#names.pop()!;
  }

  /** The position of the element that an end tag closes, or `NONE`. The search is bounded, for speed. */
  find(name: string): number {
    const names = this.#names;
    const outermost = Math.max(0, names.length - MAX_DEPTH);
    for (let position = names.length - 1; position >= outermost; position--) {
      if (names[position] === name) return position;
    }
    return NONE;
  }
}
