import type { Element } from '../../markup/index.ts';
import { NAMING_ATTRIBUTES, spellOut } from '../../reader/page/naming.ts';
import { perPage } from './per-page.ts';

const spellOutOnce = perPage(spellOut);

/** The words of an element's class, id and test attributes, spelled out. */
export function namingOf(element: Element): string {
  let naming = '';
  for (const attribute of NAMING_ATTRIBUTES) {
    const value = element.attribute(attribute);
    const words = value && spellOutOnce(element, value);
    if (words) naming = naming ? `${naming} ${words}` : words;
  }
  return naming;
}
