import type { Content } from '../page/content.ts';
import type { FieldHint, Hints } from '../hints/hints.ts';
import { hintFor } from '../hints/hint-for.ts';
import { type HintMatch, requireHint, resolveHint } from '../hints/resolve.ts';
import type { Learned, RunnerUp } from '../outcome.ts';
import type { Row } from '../kinds.ts';
import { isAmbiguous, quantityOf } from '../table/quantity.ts';
import { tidy } from '../../text/tidy.ts';
import { type Labelled, labelledValues } from './candidates.ts';
import { findingsOf, type FoundValue, markFor } from './findings.ts';
import { captioned, namingOf, sharePlace } from './naming.ts';
import type { ValueRecipe } from './recipe.ts';

const CONFIDENCE = { named: 1, alone: 0.8, firstOfSeveral: 0.5, guessedNumber: 0.5 };
const MOST_RUNNERS_UP = 12;

function nameOfPlace(match: HintMatch, way: FieldHint | undefined): string {
  const steps =
    way?.by === 'cell'
      ? [way.row, way.column]
      : (match.path?.filter((key) => !/^(?:#|\d+$)/.test(String(key))).slice(-1) ?? []);
  return steps.filter((step) => typeof step === 'string').join(' ') || 'Value';
}

/** Adds what the page calls a value to the way that led to it. An example's place stands in for the example. */
function described(content: Content, match: HintMatch, hint: FieldHint | undefined): FoundValue {
  if (hint?.by === 'label') {
    const label = tidy(hint.label).replace(/ ?:$/, '');
    const inTable = namingOf(content, match)?.naming;
    return { name: label, match, way: undefined, naming: inTable?.column ? inTable : { label } };
  }
  const isExact = hint !== undefined && hint.by !== 'example';
  const found = namingOf(content, match);
  const naming = isExact && found?.named.text !== match.text ? undefined : found?.naming;
  const way = isExact ? hint : naming && !match.path ? undefined : hintFor(content, match);
  const label = found && [found.naming.label, found.naming.column].filter(Boolean).join(' ');
  const [reached] = way && !isExact ? resolveHint(content, way) : [];
  return {
    name: label ?? nameOfPlace(match, way),
    match: reached ?? (naming ? found?.named : undefined) ?? match,
    way,
    naming,
  };
}

function runnersUpOf(content: Content, others: Labelled[]): RunnerUp[] {
  return others.slice(0, MOST_RUNNERS_UP).flatMap(({ label, match }) => {
    const labelHint: FieldHint = { by: 'label', label };
    const named = match.path ? [] : resolveHint(content, labelHint);
    const hint = named.length === 1 ? labelHint : hintFor(content, match);
    const context = [captioned(match).caption, label]
      .filter((part) => part !== '' && part !== '$')
      .join(': ');
    const place = match.span && { field: 'value', ...match.span };
    return hint ? [{ field: 'value', value: match.text, context, hint, ...(place && { place }) }] : [];
  });
}

/** The other values that a label or an example could mean. */
function rivalsOf(content: Content, hint: FieldHint, chosen: FoundValue): Labelled[] {
  if (hint.by !== 'label' && hint.by !== 'example') return [];
  const others = resolveHint(content, hint)
    .filter((match) => !sharePlace(match, chosen.match))
    .slice(0, MOST_RUNNERS_UP);
  return others.map((match) => ({ label: namingOf(content, match)?.naming.label ?? chosen.name, match }));
}

/** Finds the value that `hints.fields.value` names or, without it, the page's first labelled measure. */
export function learnValue(content: Content, hints: Hints = {}): Learned<Row, ValueRecipe> {
  const hint = hints.fields?.value;
  const [first, ...rest] = hint ? [] : labelledValues(content);
  const match = hint ? requireHint(content, 'value', hint) : first?.match;
  if (!match)
    return {
      status: 'empty',
      reason: 'The page has no labelled value; name one by its label or by example.',
    };

  const found = described(content, match, hint);
  const others = hint ? rivalsOf(content, hint, found) : rest;
  let confidence = hint ? CONFIDENCE.named : CONFIDENCE.alone;
  if (others.length > 0) confidence = CONFIDENCE.firstOfSeveral;
  const quantity = quantityOf(found.match.text);
  if (quantity && isAmbiguous(quantity) && !markFor(content, found.match.text))
    confidence = CONFIDENCE.guessedNumber;
  return { status: 'ok', ...findingsOf(content, found, confidence), runnersUp: runnersUpOf(content, others) };
}
