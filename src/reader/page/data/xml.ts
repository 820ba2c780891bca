import type { Document, Element } from '../../../markup/index.ts';
import { type Json, type JsonObject, setMember } from './json.ts';

/** The key of an element's own text, where it also has attributes or children. */
export const TEXT_KEY = '#text';

/**
 * XML as data, under the root element's name. An attribute is the key `@name`. Child elements are
 * always an array under their name, so a path holds whether there is one of them or many. An element
 * that has nothing but text is that string. `<a x="1"><b>hi</b></a>` is `{a: [{'@x': '1', b: ['hi']}]}`.
 */
export function xmlAsData(document: Document): JsonObject {
  const root: JsonObject = {};
  const pending: [children: Element[], owner: JsonObject][] = [[document.childElements, root]];
  for (const [elements, owner] of pending) {
    for (const [tag, alike] of Map.groupBy(elements, (element) => element.tag)) {
      const values = alike.map((element): Json => {
        const children = element.childElements;
        const object = attributesOf(element);
        const text = ownText(element);
        if (children.length === 0 && Object.keys(object).length === 0) return text;
        if (text !== '') object[TEXT_KEY] = text;
        if (children.length > 0) pending.push([children, object]);
        return object;
      });
      setMember(owner, tag, values);
    }
  }
  return root;
}

function attributesOf(element: Element): JsonObject {
  const object: JsonObject = {};
  for (const { name, value } of element.attributes) object[`@${name}`] = value;
  return object;
}

function ownText(element: Element): string {
  let text = '';
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.type === 'text') text += child.textContent;
  }
  return text.trim();
}
