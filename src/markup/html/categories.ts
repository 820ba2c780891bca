// The groups of elements that tree construction tells apart, as bit flags.
// https://html.spec.whatwg.org/multipage/parsing.html#the-stack-of-open-elements
import { flagsByTag } from './tags.ts';

export const SPECIAL = 1 << 0;
export const SCOPE = 1 << 1;
export const BUTTON_SCOPE = SCOPE | (1 << 2);
export const LIST_ITEM_SCOPE = SCOPE | (1 << 3);
export const TABLE_SCOPE = 1 << 4;
export const IMPLIED_END = 1 << 5;
export const HEADING = 1 << 6;
export const CELL = 1 << 7;
export const TABLE_SECTION = 1 << 8;
export const ROW = 1 << 9;
/** Takes no content but table parts; anything else is put before the table. */
export const FOSTERS = 1 << 10;
/** Puts a marker on the list of active formatting elements. */
export const MARKS_FORMATTING = 1 << 11;
/** A special element that does not stop the search for a list item to close. */
export const LIST_TRANSPARENT = 1 << 12;
/** Authors may leave out its end tag. */
export const OPTIONAL_END = 1 << 13;
export const FOREIGN = 1 << 14;
export const HTML_INTEGRATION = 1 << 15;
export const MATHML_TEXT = 1 << 16;
export const ANNOTATION = 1 << 17;

export const HEADINGS = 'h1 h2 h3 h4 h5 h6';
export const VOID_TAGS =
  'area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr';
/** The start tags that other modes hand to "in head". */
export const HEAD_CONTENT = 'base basefont bgsound link meta noframes script style template title';
const IMPLIED_END_TAGS = 'dd dt li optgroup option p rb rp rt rtc';

const CATEGORIES = flagsByTag([
  [
    SPECIAL,
    `${VOID_TAGS} ${HEADINGS} address applet article aside blockquote body button caption center colgroup dd
    details dir div dl dt fieldset figcaption figure footer form frameset head header hgroup html iframe li
    listing main marquee menu nav noembed noframes noscript object ol p plaintext pre script search section
    select style summary table tbody td template textarea tfoot th thead title tr ul xmp`,
  ],
  [SCOPE, 'applet caption html marquee object select table td template th'],
  [BUTTON_SCOPE & ~SCOPE, 'button'],
  [LIST_ITEM_SCOPE & ~SCOPE, 'ol ul'],
  [TABLE_SCOPE, 'html table template'],
  [IMPLIED_END, IMPLIED_END_TAGS],
  [HEADING, HEADINGS],
  [CELL, 'td th'],
  [TABLE_SECTION, 'tbody tfoot thead'],
  [ROW, 'tr'],
  [FOSTERS, 'table tbody tfoot thead tr'],
  [MARKS_FORMATTING, 'applet caption marquee object td template th'],
  [LIST_TRANSPARENT, 'address div p'],
  [OPTIONAL_END, `${IMPLIED_END_TAGS} body caption colgroup head html tbody td tfoot th thead tr`],
]);

export function categoriesOf(tag: number): number {
  return tag < CATEGORIES.length ? CATEGORIES[tag]! : 0;
}
