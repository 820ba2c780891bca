import * as fc from 'fast-check';

const TAGS =
  `a b i nobr font p div span li ul dd h1 h2 pre form button table tbody tr td th caption colgroup col
  template svg math mi title desc foreignObject annotation-xml body head html frameset frame noscript script style
  textarea plaintext xmp br hr img image input object ruby rt rtc option optgroup x-y meta`.split(/\s+/);
const ATTRIBUTES = [
  '',
  '',
  '',
  ' id=1',
  ' A="&amp;x" a=2',
  ' color=red',
  " type='hidden'",
  '/',
  ' encoding=text/html',
  ' viewbox',
];
const PIECES = [
  'x',
  'é',
  ' ',
  '\n',
  '\r\n',
  '&amp;',
  '&#32;',
  '&not',
  '<',
  '>',
  '"',
  '<!--',
  '-->',
  '<!--c-->',
  '<?p?>',
  '</ >',
  '<!DOCTYPE html>',
];

const tag = fc.constantFrom(...TAGS);
const startTag = fc
  .tuple(tag, fc.constantFrom(...ATTRIBUTES))
  .map(([name, attributes]) => `<${name}${attributes}>`);

/** Tags and text in any order. It has no <select>, where parse5 lags the standard. */
export const tagSoup = fc
  .array(
    fc.oneof(
      startTag,
      startTag,
      tag.map((name) => `</${name}>`),
      fc.constantFrom(...PIECES),
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

const XML_PIECES = [
  '<a>',
  '</a>',
  '<B x="1&amp;" y=\'>\'>',
  '</B>',
  '<n:c/>',
  'é😀',
  '\r\n',
  '&lt;',
  '&e;',
  '&',
  '<',
  '>',
  '"',
  '<![CDATA[',
  ']]>',
  '<!--',
  '-->',
  '<?p ',
  '?>',
  '<!DOCTYPE a [<!ENTITY e "v">]>',
];

export const xmlSoup = fc
  .array(fc.constantFrom(...XML_PIECES), { maxLength: 25, size: 'max' })
  .map((pieces) => pieces.join(''));
