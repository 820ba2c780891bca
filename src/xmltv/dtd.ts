// xmltv.dtd as a table, and elements written by it, so that what goes out is valid whatever came in.

export type Attributes = Record<string, string | undefined>;

export interface Element {
  name: string;
  attributes: Attributes;
  text: string;
  children: Element[];
}

interface Rule {
  /** Each with the values that it may have, or null for any. */
  attributes?: Record<string, string[] | null>;
  /** The attribute without which the element is left out. */
  needs?: string;
  /** In their order. One that ends in "?" may come only once. */
  children?: string[];
  /** An element whose text is `needed` is left out when it is blank. */
  text?: 'needed' | 'optional';
}

/** The children of `<credits>`. */
export const ROLES: string[] =
  'director actor writer adapter producer composer editor presenter commentator guest'.split(' ');

const PLAIN: Rule = { text: 'needed' };
const IN_LANGUAGE: Rule = { attributes: { lang: null }, text: 'needed' };
const IN_SYSTEM: Rule = { attributes: { system: null }, text: 'needed' };
const NOTICE: Rule = { attributes: { lang: null }, text: 'optional' };
const PERSON: Rule = { children: ['image', 'url'], text: 'needed' };
const RATING: Rule = { attributes: { system: null }, children: ['value?', 'icon'] };

function each(names: string[], rule: Rule): Record<string, Rule> {
  return Object.fromEntries(names.map((name) => [name, rule]));
}

const RULES: Record<string, Rule> = {
  channel: { children: ['display-name', 'icon', 'url'] },
  programme: {
    attributes: { 'pdc-start': null, 'vps-start': null, showview: null, videoplus: null, clumpidx: null },
    children: `title sub-title desc credits? date? category keyword language? orig-language? length? icon url
      country episode-num video? audio? previously-shown? premiere? last-chance? new? subtitles rating
      star-rating review image`.split(/\s+/),
  },
  ...each(['display-name', 'title', 'sub-title', 'desc', 'category', 'keyword'], IN_LANGUAGE),
  ...each(['language', 'orig-language', 'country'], IN_LANGUAGE),
  ...each(['date', 'present', 'colour', 'aspect', 'quality', 'stereo', 'value'], PLAIN),
  ...each(['url', 'episode-num'], IN_SYSTEM),
  ...each(['premiere', 'last-chance'], NOTICE),
  ...each(['rating', 'star-rating'], RATING),
  ...each(ROLES, PERSON),
  actor: { ...PERSON, attributes: { role: null, guest: ['no', 'yes'] } },
  credits: { children: ROLES },
  length: { attributes: { units: ['seconds', 'minutes', 'hours'] }, needs: 'units', text: 'needed' },
  icon: { attributes: { src: null, width: null, height: null }, needs: 'src' },
  video: { children: ['present?', 'colour?', 'aspect?', 'quality?'] },
  audio: { children: ['present?', 'stereo?'] },
  'previously-shown': { attributes: { start: null, channel: null } },
  new: {},
  subtitles: { attributes: { type: ['teletext', 'onscreen', 'deaf-signed'] }, children: ['language?'] },
  review: {
    attributes: { type: ['text', 'url'], source: null, reviewer: null, lang: null },
    needs: 'type',
    text: 'needed',
  },
  image: {
    attributes: {
      type: ['poster', 'backdrop', 'still', 'person', 'character'],
      size: ['1', '2', '3'],
      orient: ['P', 'L'],
      system: null,
    },
    text: 'needed',
  },
};

/** A rule in the form that is quick to apply. */
const DECLARATIONS = new Map(
  Object.entries(RULES).map(([name, { attributes = {}, needs, children = [], text }]) => {
    // A person's pictures and links may come in any order.
    const places = children.map((child, index) => {
      const place = { rank: text ? 0 : index, isSingle: child.endsWith('?') };
      return [child.replace('?', ''), place] as const;
    });
    return [name, { attributes: Object.entries(attributes), needs, places: new Map(places), text }];
  }),
);

/** What XML 1.0 forbids, and the C1 controls, which XMLTV's validator takes for a wrong encoding. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;
/** Written out, the replacement character is taken for a wrong encoding too, and so is "ï¿½". */
const ESCAPED = /[&<>\ufffd½]/g;
/** Any character but those that are always written as they are. */
const SUSPECT = /[^ -%'-;=?-~\u00a0-\u00bc\u00be-\ud7ff]/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const CHILD_INDENT = '\n    ';

function reference(character: string): string {
  return ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
}

export function escapeText(text: string): string {
  return (SUSPECT.test(text) ? text.replace(FORBIDDEN, '').replace(ESCAPED, reference) : text).trim();
}

export function formatAttribute(name: string, value: string): string {
  return ` ${name}="${escapeText(value).replace(/["\t\n]/g, reference)}"`;
}

export function element(name: string, text: string = '', attributes: Attributes = {}): Element {
  return { name, attributes, text, children: [] };
}

/** Whether the DTD gives the element text of its own. */
export function holdsText(name: string): boolean {
  return DECLARATIONS.get(name)?.text !== undefined;
}

export function mayContain(parent: string, child: string): boolean {
  return DECLARATIONS.get(parent)?.places.has(child) ?? false;
}

/** Undefined if one that is needed is missing. */
export function formatAttributes({ name, attributes }: Element): string | undefined {
  const { attributes: declared, needs } = DECLARATIONS.get(name)!;
  let text = '';
  for (const [key, allowed] of declared) {
    const value = attributes[key];
    const isValid = value !== undefined && (!allowed || allowed.includes(value));
    if (key === needs && !(isValid && value.trim())) return undefined;
    if (isValid) text += formatAttribute(key, value);
  }
  return text;
}

/** Those that the DTD allows, in its order, each after `indent`. */
export function formatChildren({ name, children }: Element, indent: string = CHILD_INDENT): string {
  const { places } = DECLARATIONS.get(name)!;
  const rankOf = (child: Element): number => places.get(child.name)?.rank ?? Infinity;
  const isInOrder = children.every(
    (child, index) => index === 0 || rankOf(children[index - 1]!) <= rankOf(child),
  );
  let text = '';
  let last = '';
  for (const child of isInOrder ? children : children.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const place = places.get(child.name);
    const written = !place || (place.isSingle && child.name === last) ? '' : formatElement(child);
    if (written === '') continue;
    text += indent + written;
    last = child.name;
  }
  return text;
}

/** Nothing for an element that validators would refuse. */
function formatElement(node: Element): string {
  const { name } = node;
  const rule = DECLARATIONS.get(name)!;
  const attributes = formatAttributes(node);
  const text = rule.text ? escapeText(node.text) : '';
  if (attributes === undefined || (rule.text === 'needed' && text === '')) return '';
  const content = node.children.length === 0 ? text : text + formatChildren(node, '');
  if (rule.places.has('value') && !content.startsWith('<value>')) return '';
  return content === '' ? `<${name}${attributes}/>` : `<${name}${attributes}>${content}</${name}>`;
}
