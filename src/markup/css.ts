// Rules and declarations, from css-tree's tokens. Its full parser would add a fifth to the time of a check.
import { tokenize, tokenTypes as Token } from 'css-tree/tokenizer';
import { ident } from 'css-tree/utils';

/** Values by property, both in lower case and without comments, escapes or `!important`. */
export type Style = ReadonlyMap<string, string>;

export interface StyleRule {
  selectors: string;
  style: Style;
}

const IMPORTANT = /! *important$/;

/** Tokens that mean nothing: comments, and the `<!--` and `-->` that old pages put around a sheet. */
export function isComment(type: number): boolean {
  return type === Token.Comment || type === Token.CDO || type === Token.CDC;
}

/** How a token changes the depth of brackets. */
export function nestingOf(type: number): number {
  if (type === Token.LeftCurlyBracket || type === Token.LeftParenthesis || type === Token.Function) return 1;
  return type === Token.RightCurlyBracket || type === Token.RightParenthesis ? -1 : 0;
}

/** A name or keyword as CSS compares it. */
export function keywordOf(written: string): string {
  return ident.decode(written).toLowerCase();
}

function withoutComments(css: string): string {
  let kept = '';
  tokenize(css, (type, start, end) => {
    if (!isComment(type)) kept += css.slice(start, end);
  });
  return kept.trim();
}

/** The declarations that win in a `style` attribute or a rule's block. Nested rules are left out. */
export function parseStyle(css: string): Style {
  const [normal, important] = [new Map<string, string>(), new Map<string, string>()];
  let property: string | undefined;
  let text = '';
  let depth = 0;
  const finish = (): void => {
    const value = text.trim();
    if (property && value)
      (IMPORTANT.test(value) ? important : normal).set(property, value.replace(IMPORTANT, '').trim());
    [property, text] = [undefined, ''];
  };
  tokenize(css, (type, start, end) => {
    depth = Math.max(0, depth + nestingOf(type));
    if (depth === 0 && type === Token.Semicolon) finish();
    else if (depth === 0 && type === Token.RightCurlyBracket) [property, text] = [undefined, ''];
    else if (type === Token.Colon && property === undefined) [property, text] = [text.trim(), ''];
    else text += type === Token.WhiteSpace || isComment(type) ? ' ' : keywordOf(css.slice(start, end));
  });
  finish();
  return new Map([...normal, ...important]);
}

/** The rules of a sheet whose block mentions something, apart from those under an at-rule that does not apply. */
export function findRules(css: string, mention: RegExp, applies: (atRule: string) => boolean): StyleRule[] {
  let last = -1;
  for (const { index } of css.matchAll(new RegExp(mention, 'gi'))) last = index;
  if (last < 0) return [];
  // Sheets run to megabytes, so nothing after the last mention's block is read.
  const sheet = css.slice(0, css.indexOf('}', last) + 1 || undefined);

  const rules: StyleRule[] = [];
  let [preludeStart, blockStart, depth, isAtRule] = [0, 0, 0, false];
  const prelude = (): string => withoutComments(sheet.slice(preludeStart, blockStart - 1));
  const finishRule = (blockEnd: number): void => {
    const block = sheet.slice(blockStart, blockEnd);
    if (!isAtRule && mention.test(block)) rules.push({ selectors: prelude(), style: parseStyle(block) });
  };
  tokenize(sheet, (type, start, end) => {
    if (type === Token.LeftCurlyBracket) {
      if (depth === 0) blockStart = end;
      // The rules inside an at-rule that applies are read as if it were not there.
      if (depth > 0 || !isAtRule || !applies(keywordOf(prelude()))) depth++;
    } else if (type === Token.RightCurlyBracket) {
      if (depth > 0 && --depth === 0) finishRule(start);
    } else if (type !== Token.Semicolon) {
      isAtRule ||= depth === 0 && type === Token.AtKeyword;
      return;
    }
    if (depth > 0) return;
    preludeStart = end;
    isAtRule = false;
  });
  if (depth > 0) finishRule(sheet.length);
  return rules;
}
