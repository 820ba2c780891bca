// xmltv.dtd as a table, and elements written by it, so that what goes out is valid whatever came in.

export type Attributes = Record<string, string | undefined>;

export interface XmltvElement {
  name: string;
  attributes: Attributes;
  text: string;
  children: XmltvElement[];
  /** Undefined for an element that the DTD does not have. */
  declaration: Declaration | undefined;
}

interface ElementRule {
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

const PLAIN: ElementRule = { text: 'needed' };
const IN_LANGUAGE: ElementRule = { attributes: { lang: null }, text: 'needed' };
const IN_SYSTEM: ElementRule = { attributes: { system: null }, text: 'needed' };
const NOTICE: ElementRule = { attributes: { lang: null }, text: 'optional' };
const PERSON: ElementRule = { children: ['image', 'url'], text: 'needed' };
const RATING: ElementRule = { attributes: { system: null }, children: ['value?', 'icon'] };

function each(names: string[], rule: ElementRule): Record<string, ElementRule> {
  return Object.fromEntries(names.map((name) => [name, rule]));
}

/** Stored programmes name elements and attributes by their order here, so add new ones only at the end. */
const RULES: Record<string, ElementRule> = {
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
interface Declaration {
  name: string;
  /** Its place among all declarations. */
  index: number;
  attributes: { key: string; opening: string; allowed: string[] | null }[];
  needs: string | undefined;
  text: ElementRule['text'];
  /** By the index of a child's declaration. */
  places: ({ rank: number; isSingle: boolean } | undefined)[];
  tags: Record<'open' | 'indented' | 'close', string>;
}

/**
 * Tags are more than half of a programme's element, so they are written in short, as a control character, which
 * no text can hold, and a letter.
 */
const SHORT_TAG = /[\x01-\x08]./gs; // oxlint-disable-line no-control-regex
const SHORT_TAGS = new Map<string, string>();
const SHORT_FORMS = new Map<string, string>();
const LETTERS = 63;

function shorten(markup: string): string {
  const [lead, letter] = [1 + Math.floor(SHORT_TAGS.size / LETTERS), 0x40 + (SHORT_TAGS.size % LETTERS)];
  const short = SHORT_FORMS.get(markup) ?? String.fromCharCode(lead, letter);
  SHORT_FORMS.set(markup, short);
  SHORT_TAGS.set(short, markup);
  return short;
}

/** Turns what `formatChildren` and `formatAttributes` give into XML. */
export function expand(text: string): string {
  return text.replace(SHORT_TAG, (short) => SHORT_TAGS.get(short)!);
}

const NAMES = Object.keys(RULES);
const DECLARATIONS = new Map(
  Object.entries(RULES).map(
    ([name, { attributes = {}, needs, children = [], text }], index): [string, Declaration] => {
      const places = NAMES.map((child) => {
        const rank = children.findIndex((listed) => listed.replace('?', '') === child);
        // A person's pictures and links may come in any order.
        return rank < 0 ? undefined : { rank: text ? 0 : rank, isSingle: children[rank]!.endsWith('?') };
      });
      const declared = Object.entries(attributes).map(([key, allowed]) => ({
        key,
        opening: shorten(` ${key}="`),
        allowed,
      }));
      const tags = {
        open: shorten(`<${name}`),
        indented: shorten(`\n    <${name}`),
        close: shorten(`</${name}>`),
      };
      return [name, { name, index, attributes: declared, needs, text, places, tags }];
    },
  ),
);

const VALUE_TAG = shorten('<value');

/** What XML 1.0 forbids, and the C1 controls, which XMLTV's validator takes for a wrong encoding. */
const FORBIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;
/** Written out, the replacement character is taken for a wrong encoding too, and so is "ï¿½". */
const ESCAPED = /[&<>\ufffd½]/g;
/** Any character but those that are always written as they are. */
const SUSPECT = /[^ !#-%'-;=?-~\u00a0-\u00bc\u00be-\ud7ff]/;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function reference(character: string): string {
  return ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;
}

export function escapeText(text: string): string {
  return (SUSPECT.test(text) ? text.replace(FORBIDDEN, '').replace(ESCAPED, reference) : text).trim();
}

function escapeValue(value: string): string {
  return SUSPECT.test(value) ? escapeText(value).replace(/["\t\n]/g, reference) : value.trim();
}

export function formatAttribute(name: string, value: string): string {
  return ` ${name}="${escapeValue(value)}"`;
}

export function element(name: string, text: string = '', attributes: Attributes = {}): XmltvElement {
  const declaration = DECLARATIONS.get(name);
  // The table's own string is quicker to compare than a slice of the document.
  return { name: declaration?.name ?? name, attributes, text, children: [], declaration };
}

function placeOf(parent: XmltvElement, { declaration }: XmltvElement): Declaration['places'][number] {
  return declaration && parent.declaration?.places[declaration.index];
}

/** Whether it is only markup within a text, as <b> is in a description. */
export function isInlineMarkup(parent: XmltvElement, child: XmltvElement): boolean {
  return parent.declaration?.text !== undefined && !placeOf(parent, child);
}

/** Undefined if one that is needed is missing. */
export function formatAttributes({ attributes, declaration }: XmltvElement): string | undefined {
  let text = '';
  for (const { key, opening, allowed } of declaration!.attributes) {
    const value = attributes[key];
    const written =
      value !== undefined && (!allowed || allowed.includes(value)) ? escapeValue(value) : undefined;
    if (key === declaration!.needs && !written) return undefined;
    if (written !== undefined) text += `${opening}${written}"`;
  }
  return text;
}

/** Those that the DTD allows, in its order, on lines of their own unless `isInner`. The text of `omitted` is written as ">". */
export function formatChildren(
  parent: XmltvElement,
  omitted?: XmltvElement,
  isInner: boolean = false,
): string {
  let text = '';
  let lastRank = -1;
  for (const child of parent.children) {
    const place = placeOf(parent, child);
    if (!place || (place.isSingle && place.rank === lastRank)) continue;
    if (place.rank < lastRank) return formatChildren(inOrder(parent), omitted, isInner);
    const written = formatElement(child, child === omitted, isInner);
    if (written === '') continue;
    text += written;
    lastRank = place.rank;
  }
  return text;
}

function inOrder(parent: XmltvElement): XmltvElement {
  const rankOf = (child: XmltvElement): number => placeOf(parent, child)?.rank ?? 0;
  return { ...parent, children: parent.children.toSorted((a, b) => rankOf(a) - rankOf(b)) };
}

/** Nothing for an element that validators would refuse. */
function formatElement(node: XmltvElement, omitsText: boolean, isInner: boolean): string {
  const { text: holds, tags } = node.declaration!;
  const attributes = formatAttributes(node);
  const text = holds ? escapeText(node.text) : '';
  if (attributes === undefined || (holds === 'needed' && text === '')) return '';
  const content = omitsText
    ? '>'
    : node.children.length === 0
      ? text
      : text + formatChildren(node, undefined, true);
  if ((node.name === 'rating' || node.name === 'star-rating') && !content.startsWith(VALUE_TAG)) return '';
  const open = isInner ? tags.open : tags.indented;
  return content === '' ? `${open}${attributes}/>` : `${open}${attributes}>${content}${tags.close}`;
}
