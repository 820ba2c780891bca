// What the insertion modes are written with.
import { ROOT } from '../tree/draft.ts';
import type { InsertionMode, TokenRule, TreeBuilder } from './builder.ts';
import { KNOWN_TAGS, knownTagId, splitNames } from './tags.ts';
import { skipWhitespace } from './whitespace.ts';

export interface ModeRules {
  /** Keys are lists of tag names. */
  startTags?: Record<string, TokenRule>;
  endTags?: Record<string, TokenRule>;
  otherStartTag?: TokenRule;
  otherEndTag?: TokenRule;
  text?: TokenRule;
  comment?: TokenRule;
  end?: TokenRule;
  /** For each token that has no rule above, comments apart. */
  anythingElse: TokenRule;
}

export function ignore(): void {}

function insertComment(builder: TreeBuilder): void {
  builder.insertComment(builder.open.current);
}

function byTag(rules: Record<string, TokenRule>, otherwise: TokenRule): TokenRule[] {
  const table = KNOWN_TAGS.map(() => otherwise);
  for (const [names, rule] of Object.entries(rules)) {
    for (const name of splitNames(names)) table[knownTagId(name)] = rule;
  }
  return table;
}

export function compileMode(rules: ModeRules): InsertionMode {
  return {
    startTag: byTag(rules.startTags ?? {}, rules.otherStartTag ?? rules.anythingElse),
    endTag: byTag(rules.endTags ?? {}, rules.otherEndTag ?? rules.anythingElse),
    text: rules.text ?? rules.anythingElse,
    comment: rules.comment ?? insertComment,
    end: rules.end ?? rules.anythingElse,
  };
}

/** "Process the token using the rules for" another mode. */
export function using(mode: number): TokenRule {
  return (builder) => builder.processIn(mode);
}

export function insertText(builder: TreeBuilder): void {
  builder.insertText();
}

/** A rule for text that treats its leading white space one way, and the rest another. */
export function splitText(whitespace: TokenRule, rest: TokenRule): TokenRule {
  return (builder) => {
    const { token } = builder;
    const { end } = token;
    const split = skipWhitespace(token.source, token.start, end);
    if (split > token.start) {
      token.end = split;
      whitespace(builder);
      token.start = split;
      token.end = end;
    }
    if (split < end) rest(builder);
  };
}

/** A rule for text that keeps the white space and drops everything else. */
export function onlyWhitespace(whitespace: TokenRule): TokenRule {
  return (builder) => {
    const { token } = builder;
    const { end } = token;
    for (; token.start < end; token.start = token.end + 1) {
      token.end = skipWhitespace(token.source, token.start, end);
      if (token.end > token.start) whitespace(builder);
    }
    token.end = end;
  };
}

/** Opens the element and switches mode. */
export function openIn(mode: number): TokenRule {
  return (builder) => {
    builder.insertElement();
    builder.mode = mode;
  };
}

export function insertLeaf(builder: TreeBuilder): void {
  builder.insertLeaf();
}

export function commentInDocument(builder: TreeBuilder): void {
  builder.insertComment(ROOT);
}
