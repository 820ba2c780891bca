import { escapeUTF8 } from 'entities/escape';
import { VOID_TAGS } from '../../markup/html/categories.ts';
import type { Attribute, Document, Element } from '../../markup/index.ts';
import { inertCss } from './inert-css.ts';

const MOST_NODES = 150_000;
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));
const VOID = setOf(VOID_TAGS);
/** These go with all that they hold: they run, load, redirect, or change how what follows is parsed. */
const ACTIVE =
  setOf(`script template iframe frame frameset fencedframe object embed applet base meta link title
  noembed noframes xmp plaintext audio video source track math foreignobject image feimage set animate
  animatemotion animatetransform`);
const CONTROLS = setOf('a button input select textarea summary');
const LOOKS =
  setOf(`id class title alt lang dir hidden role open type value placeholder checked selected media
  width height align valign bgcolor color face size border cellpadding cellspacing colspan rowspan span start
  nowrap viewbox d points x y x1 x2 y1 y2 cx cy r rx ry transform opacity fill-rule stroke-width`);
const HOLDS_CSS = setOf('style fill stroke');
const PLAIN_TAG = /^[a-z][a-z\d-]*$/;
const STYLING_HOOK = /^(?:aria|data)-(?!tidemark)[a-z\d_-]+$/;

export interface InertPage {
  /** Each element has its node's index in `data-tidemark-node`, and `data-tidemark-asset` if it has one to load. */
  html: string;
  /** Whether the end was left out, at the limit on nodes. */
  isCut: boolean;
}

/** The address, as written, of the style sheet or picture that an element stands for. */
export function assetAddressOf(element: Element): string | undefined {
  if (element.tag === 'link') {
    return element.matches('[rel~=stylesheet i]:not([rel~=alternate i])')
      ? element.attribute('href')
      : undefined;
  }
  // A picture of one pixel is there to count visitors.
  if (element.tag !== 'img' || element.matches('[width="1"], [width="0"]')) return undefined;
  const address = element.attribute('data-src') || element.attribute('src');
  return address && !/^\s*data:/i.test(address) ? address : undefined;
}

function inertValue({ name, value }: Attribute, tag: string): string | undefined {
  if (LOOKS.has(name) || STYLING_HOOK.test(name)) return value;
  if (HOLDS_CSS.has(name)) return inertCss(value);
  if (tag === 'img' && name === 'src' && value.startsWith('data:image/')) return value;
  if (tag === 'use' && /^(?:xlink:)?href$/.test(name) && value.startsWith('#')) return value;
  // A link keeps its look, and leads nowhere.
  return tag === 'a' && name === 'href' ? 'about:srcdoc#' : undefined;
}

function startTag(element: Element, tag: string): string {
  let markup = `<${tag} data-tidemark-node="${element.index}"`;
  if (assetAddressOf(element)) markup += ' data-tidemark-asset';
  if (CONTROLS.has(tag)) markup += ' tabindex="-1"';
  for (const attribute of element.attributes) {
    const name = attribute.name.toLowerCase();
    const value = inertValue({ name, value: attribute.value }, tag);
    if (value !== undefined) markup += ` ${name}="${escapeUTF8(value)}"`;
  }
  return `${markup}>`;
}

/** The tag to show an element with, or undefined to leave it out. */
function inertTag(element: Element): string | undefined {
  const tag = element.tag.toLowerCase();
  if (tag === 'link' && assetAddressOf(element)) return 'style';
  if (ACTIVE.has(tag)) return undefined;
  // A form's controls would stand in for its properties, which the screens read.
  if (tag === 'form') return 'div';
  return PLAIN_TAG.test(tag) ? tag : 'span';
}

/**
 * The page written anew, so that it can neither run nor ask for anything. Only listed attributes are kept, and
 * no text can open a tag, so it stays inert however a browser nests it.
 */
export function inertPage(document: Document): InertPage {
  const end = Math.min(document.nodeCount, MOST_NODES);
  const open: { tag: string; end: number }[] = [];
  let html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  for (let index = 1; index < end; index++) {
    while (open.length > 0 && open.at(-1)!.end <= index) html += `</${open.pop()!.tag}>`;
    const node = document.nodeAt(index);
    if (node.type === 'text') html += escapeUTF8(node.textContent);
    if (node.type !== 'element') continue;
    const tag = inertTag(node);
    if (tag) html += startTag(node, tag);
    if (tag === 'style') html += `${inertCss(node.textContent)}</style>`;
    if (!tag || tag === 'style') index = node.endIndex - 1;
    else if (!VOID.has(tag)) open.push({ tag, end: node.endIndex });
  }
  return { html, isCut: end < document.nodeCount };
}
