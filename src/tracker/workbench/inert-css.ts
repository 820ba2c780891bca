// The preview's security policy refuses any request that these miss; they only spare it the attempts.
const COMMENT = /\/\*[^]*?(?:\*\/|$)/g;
const IMPORT = /@import\s*(?:url\(\s*)?(?:"([^"]*)"|'([^']*)'|([^)\s]*))[^;{]*;?/gi;
const FONT_FACE = /@font-face\s*\{[^}]*\}?/gi;
/** The first group is one that needs no request. It is matched whole, as a drawing may hold `url(` itself. */
const ADDRESS =
  /(url\(\s*(?:"(?:data:image\/|#)[^"]*"?|'(?:data:image\/|#)[^']*'?|(?:data:image\/|#)[^)]*))|url\([^)]*\)?/gi;
const TAG_OPENING = /<(?=[a-z/!?])/gi;
const IMAGE_SET = /image-set\(/gi;

/** The addresses of the style sheets that a sheet imports, as written. */
export function importsOf(css: string): string[] {
  return Array.from(css.replace(COMMENT, '').matchAll(IMPORT), ([, ...spellings]) => spellings.join(''));
}

/** CSS that asks for nothing, and cannot end the element that holds it. */
export function inertCss(css: string): string {
  return css
    .replace(COMMENT, '')
    .replace(IMPORT, '')
    .replace(FONT_FACE, '')
    .replace(ADDRESS, (_, harmless: string | undefined) => harmless ?? 'none')
    .replace(IMAGE_SET, 'none(')
    .replace(TAG_OPENING, '\\3c ');
}
