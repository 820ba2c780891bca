// The preview's security policy refuses any request that this misses; it only spares it the attempts.
import { tokenize, tokenTypes as Token } from 'css-tree/tokenizer';
import { string, url } from 'css-tree/utils';
import { isComment, keywordOf, nestingOf } from '../../markup/css.ts';

const LOADING_RULE = /^@(?:import|font-face)$/;
const LOADING_FUNCTION = /^(?:url|src|image|(?:-\w+-)?image-set)\($/;
const NEEDS_NO_REQUEST = /url\(\s*["']?(?:data:image\/|#)/iy;
const TAG_OPENING = /<(?=[a-z/!?])/gi;

/** The addresses of the style sheets that a sheet imports. */
export function importsOf(css: string): string[] {
  const addresses: string[] = [];
  let isImporting = false;
  tokenize(css, (type, start, end) => {
    const text = css.slice(start, end);
    if (isImporting && type === Token.String) addresses.push(string.decode(text));
    if (isImporting && type === Token.Url) addresses.push(url.decode(text));
    if (type !== Token.WhiteSpace && type !== Token.Function && !isComment(type))
      isImporting = type === Token.AtKeyword && keywordOf(text) === '@import';
  });
  return addresses;
}

function asksForAddress(css: string, type: number, start: number, end: number): boolean {
  const isAddress =
    type === Token.Url ||
    type === Token.BadUrl ||
    (type === Token.Function && LOADING_FUNCTION.test(keywordOf(css.slice(start, end))));
  NEEDS_NO_REQUEST.lastIndex = start;
  return isAddress && !NEEDS_NO_REQUEST.test(css);
}

/** CSS that asks for nothing, and cannot end the element that holds it. */
export function inertCss(css: string): string {
  let inert = '';
  let dropping: 'rule' | 'function' | undefined;
  let depth = 0;
  tokenize(css, (type, start, end) => {
    if (!dropping) {
      if (type === Token.AtKeyword && LOADING_RULE.test(keywordOf(css.slice(start, end)))) dropping = 'rule';
      else if (asksForAddress(css, type, start, end)) dropping = 'function';
      // An empty comment keeps the tokens on either side apart.
      if (dropping) inert += dropping === 'rule' ? ' ' : 'none';
      else inert += isComment(type) ? '/**/' : css.slice(start, end);
      depth = 0;
    }
    depth += nestingOf(type);
    const endsRule = type === Token.Semicolon || type === Token.RightCurlyBracket;
    if (depth <= 0 && (dropping === 'function' || endsRule)) dropping = undefined;
  });
  return inert.replace(TAG_OPENING, '\\3c ');
}
