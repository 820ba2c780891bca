import { KNOWN_TAGS, knownTagId, UNKNOWN_TAG } from '../html/tags.ts';

/** One document's tag names, as numbers. HTML's own names have the same number in every document. */
export class NameTable {
  #names: string[] = [];
  #ids = new Map<string, number>();

  /** `UNKNOWN_TAG` for a name that is neither HTML's nor used in the document. */
  find(name: string): number {
    return this.#ids.get(name) ?? knownTagId(name);
  }

  intern(name: string): number {
    let id = this.find(name);
    if (id === UNKNOWN_TAG) {
      id = KNOWN_TAGS.length + this.#names.length;
      this.#names.push(name);
      this.#ids.set(name, id);
    }
    return id;
  }

  /** Lets go of the source that the names were cut from. */
  detach(): void {
    this.#names = structuredClone(this.#names);
    this.#ids = new Map(this.#names.map((name, index) => [name, KNOWN_TAGS.length + index]));
  }

  nameOf(id: number): string {
    return id < KNOWN_TAGS.length ? KNOWN_TAGS[id]! : this.#names[id - KNOWN_TAGS.length]!;
  }
}
