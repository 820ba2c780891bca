import { closest, matches } from '../select/select.ts';
import { HTML, MATHML, SVG } from '../tree/layout.ts';
import { Container } from './container.ts';

export interface Attribute {
  name: string;
  value: string;
}

export class Element extends Container {
  get type(): 'element' {
    return 'element';
  }

  /** In lower case for HTML; as written, prefix included, for XML. */
  get tag(): string {
    return this.tree.tag(this.index);
  }

  /** The tag without its XML prefix. */
  get localName(): string {
    const { tag } = this;
    return this.tree.xml ? tag.slice(tag.indexOf(':') + 1) : tag;
  }

  /** The namespace's address. In XML, as declared for the tag's prefix. */
  get namespace(): string | undefined {
    const variant = this.tree.variant(this.index);
    if (variant === HTML) return 'http://www.w3.org/1999/xhtml';
    if (variant === SVG) return 'http://www.w3.org/2000/svg';
    if (variant === MATHML) return 'http://www.w3.org/1998/Math/MathML';
    const colon = this.tag.indexOf(':');
    const declaration = colon < 0 ? 'xmlns' : `xmlns:${this.tag.slice(0, colon)}`;
    for (let index = this.index; index > 0; index = this.tree.parents[index]!) {
      const address = this.tree.attribute(index, declaration);
      if (address !== undefined) return address || undefined;
    }
    return undefined;
  }

  /** The decoded value; empty if the attribute has none. In HTML the name's case does not matter. */
  attribute(name: string): string | undefined {
    return this.tree.attribute(this.index, name);
  }

  /** In source order. */
  get attributes(): Attribute[] {
    return Array.from(this.tree.attributes(this.index), ([name, value]) => ({ name, value }));
  }

  get classes(): string[] {
    return this.attribute('class')?.match(/[^\t\n\f\r ]+/g) ?? [];
  }

  matches(selector: string): boolean {
    return matches(this, selector);
  }

  /** This element or its nearest ancestor that matches. */
  closest(selector: string): Element | undefined {
    return closest(this, selector);
  }
}
