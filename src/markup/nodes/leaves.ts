// The nodes that have no children. What each holds is its `textContent`.
import { normalizeName } from '../characters.ts';
import { splitDoctype } from '../html/doctype.ts';
import { BaseNode } from './node.ts';

/** A run of text. In XML it takes in neighbouring CDATA sections. */
export class Text extends BaseNode {
  get type(): 'text' {
    return 'text';
  }
}

export class Comment extends BaseNode {
  get type(): 'comment' {
    return 'comment';
  }
}

export class Doctype extends BaseNode {
  get type(): 'doctype' {
    return 'doctype';
  }

  get name(): string {
    const { name } = splitDoctype(this.#parts()[0]);
    return this.tree.xml ? name : normalizeName(name);
  }

  get publicId(): string | undefined {
    return splitDoctype(this.#parts()[0]).publicId;
  }

  get systemId(): string | undefined {
    return splitDoctype(this.#parts()[0]).systemId;
  }

  /** In XML: the declarations between the square brackets. */
  get internalSubset(): string | undefined {
    return this.#parts()[1];
  }

  #parts(): [head: string, subset?: string] {
    const text = this.textContent;
    const bracket = this.tree.xml
      ? text.matchAll(/"[^"]*"|'[^']*'|\[/g).find(([mark]) => mark === '[')
      : undefined;
    if (!bracket) return [text];
    return [
      text.slice(0, bracket.index),
      text
        .slice(bracket.index + 1)
        .trimEnd()
        .replace(/]$/, ''),
    ];
  }
}

/** An XML processing instruction, or the XML declaration. */
export class Directive extends BaseNode {
  get type(): 'directive' {
    return 'directive';
  }

  /** The first word: `xml-stylesheet`. */
  get name(): string {
    return /^\S*/.exec(this.textContent)![0];
  }
}
