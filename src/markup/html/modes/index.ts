import type { InsertionMode } from '../builder.ts';
import { Mode } from '../mode.ts';
import { compileMode, type ModeRules } from '../rules.ts';
import { afterAfterBody, afterAfterFrameset, afterBody, afterFrameset, inFrameset } from './after-body.ts';
import { afterHead, beforeHead, beforeHtml, initial } from './before-body.ts';
import { inBody } from './in-body.ts';
import { inHead, inHeadNoscript } from './in-head.ts';
import { inCaption, inCell, inColumnGroup, inRow, inTableBody } from './in-table-parts.ts';
import { inTable } from './in-table.ts';
import { inTemplate } from './in-template.ts';

const RULES: Record<keyof typeof Mode, ModeRules> = {
  initial,
  beforeHtml,
  beforeHead,
  inHead,
  inHeadNoscript,
  afterHead,
  inBody,
  inTable,
  inCaption,
  inColumnGroup,
  inTableBody,
  inRow,
  inCell,
  inTemplate,
  afterBody,
  inFrameset,
  afterFrameset,
  afterAfterBody,
  afterAfterFrameset,
};

let modes: InsertionMode[] | undefined;

/** Every mode's rules, by the numbers in `Mode`. */
export function insertionModes(): InsertionMode[] {
  return (modes ??= (Object.keys(Mode) as (keyof typeof Mode)[]).map((name) => compileMode(RULES[name])));
}
