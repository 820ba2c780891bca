// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
import { escapeAttribute, escapeText } from 'entities/escape';
import { normalizeName } from './characters.ts';
import { VOID_TAGS } from './html/categories.ts';
import { splitDoctype } from './html/doctype.ts';
import { flagsByTag } from './html/tags.ts';
import { COMMENT, DIRECTIVE, ELEMENT, HTML, TEXT } from './tree/layout.ts';
import type { Tree } from './tree/tree.ts';

const VOID = 1;
const HOLDS_RAW_TEXT = 2;
const FLAGS = flagsByTag([
  [VOID, VOID_TAGS],
  [HOLDS_RAW_TEXT, 'iframe noembed noframes plaintext script style xmp'],
]);

function hasFlag(tree: Tree, index: number, flag: number): boolean {
  return tree.variant(index) === HTML && ((FLAGS[tree.nameId(index)] ?? 0) & flag) !== 0;
}

/** XML has no `&nbsp;`, and would read a literal line break in an attribute as a space. */
function escapeXml(text: string, special: RegExp): string {
  return text.replace(special, (character) =>
    character > ' ' ? escapeHtmlValue(character) : `&#${character.charCodeAt(0)};`,
  );
}

function escapeHtmlValue(value: string): string {
  return escapeAttribute(value).replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** The start tag without its final `>`. */
function openTag(tree: Tree, element: number): string {
  let markup = `<${tree.tag(element)}`;
  if (tree.froms[element] === tree.tos[element]) return markup;
  for (const [name, value] of tree.attributes(element)) {
    markup += ` ${name}="${tree.xml ? escapeXml(value, /[&<>"\t\n\r]/g) : escapeHtmlValue(value)}"`;
  }
  return markup;
}

function leaf(tree: Tree, index: number): string {
  const type = tree.type(index);
  const data = tree.data(index);
  if (type === TEXT && tree.xml) return escapeXml(data, /[&<>\r]/g);
  if (type === TEXT) return hasFlag(tree, tree.parents[index]!, HOLDS_RAW_TEXT) ? data : escapeText(data);
  if (type === COMMENT) return `<!--${data}-->`;
  if (type === DIRECTIVE) return `<?${data}?>`;
  return tree.xml ? `<!DOCTYPE${data}>` : `<!DOCTYPE ${normalizeName(splitDoctype(data).name)}>`;
}

/** The markup of a run of siblings, given as a range of indexes. */
export function serialize(tree: Tree, from: number, to: number): string {
  const open: number[] = [];
  let markup = '';
  for (let index = from; index < to; index++) {
    if (tree.type(index) !== ELEMENT) markup += leaf(tree, index);
    else if (tree.xml && tree.ends[index] === index + 1) markup += `${openTag(tree, index)}/>`;
    else {
      markup += `${openTag(tree, index)}>`;
      if (!hasFlag(tree, index, VOID)) open.push(index);
    }
    while (open.length > 0 && tree.ends[open.at(-1)!] === index + 1) markup += `</${tree.tag(open.pop()!)}>`;
  }
  return markup;
}
