export function splitNames(list: string): string[] {
  return list.trim().split(/\s+/);
}

export const UNKNOWN_TAG = 0;

/** Every element that HTML defines, obsolete ones included. A name's position is its id. */
export const KNOWN_TAGS: readonly string[] = [
  '',
  ...splitNames(`a abbr acronym address applet area article aside audio b base basefont bdi bdo bgsound big blink
    blockquote body br button canvas caption center cite code col colgroup data datalist dd del details dfn
    dialog dir div dl dt em embed fieldset figcaption figure font footer form frame frameset h1 h2 h3 h4 h5 h6
    head header hgroup hr html i iframe image img input ins kbd keygen label legend li link listing main map
    mark marquee math menu meta meter nav nobr noembed noframes noscript object ol optgroup option output p
    param picture plaintext pre progress q rb rp rt rtc ruby s samp script search section select
    selectedcontent slot small source span strike strong style sub summary sup svg table tbody td template
    textarea tfoot th thead time title tr track tt u ul var video wbr xmp`),
];

const IDS = new Map(KNOWN_TAGS.map((name, id) => [name, id]));

export function knownTagId(name: string): number {
  return IDS.get(name) ?? UNKNOWN_TAG;
}

/** The ids that code refers to one by one. */
export const Tag = {
  a: knownTagId('a'),
  body: knownTagId('body'),
  br: knownTagId('br'),
  button: knownTagId('button'),
  caption: knownTagId('caption'),
  colgroup: knownTagId('colgroup'),
  dd: knownTagId('dd'),
  dt: knownTagId('dt'),
  font: knownTagId('font'),
  form: knownTagId('form'),
  frameset: knownTagId('frameset'),
  head: knownTagId('head'),
  html: knownTagId('html'),
  img: knownTagId('img'),
  li: knownTagId('li'),
  nobr: knownTagId('nobr'),
  optgroup: knownTagId('optgroup'),
  option: knownTagId('option'),
  p: knownTagId('p'),
  rtc: knownTagId('rtc'),
  ruby: knownTagId('ruby'),
  script: knownTagId('script'),
  select: knownTagId('select'),
  table: knownTagId('table'),
  tbody: knownTagId('tbody'),
  td: knownTagId('td'),
  template: knownTagId('template'),
  th: knownTagId('th'),
  tr: knownTagId('tr'),
} as const;

/** An array of bit flags by tag id, from a list of names for each flag. */
export function flagsByTag(lists: [flag: number, names: string][]): Int32Array {
  const flags = new Int32Array(KNOWN_TAGS.length);
  for (const [flag, names] of lists) {
    for (const name of splitNames(names)) flags[knownTagId(name)]! |= flag;
  }
  return flags;
}
