const INITIAL_LENGTH = 1 << 12;
const MAX_KEPT_LENGTH = 1 << 20;

/** An array that one parse after another reuses, which saves growing a new one each time. */
export class ParserWorkspace {
  #spare: Int32Array | undefined;

  borrow(): Int32Array {
    const array = this.#spare ?? new Int32Array(INITIAL_LENGTH);
    this.#spare = undefined;
    return array;
  }

  giveBack(array: Int32Array): void {
    if (array.length <= MAX_KEPT_LENGTH) this.#spare = array;
  }
}

/** A copy with twice the room. */
export function grown(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
