import { tidy } from '../../text/tidy.ts';
import { hintFor } from '../hints/hint-for.ts';
import type { FieldHint, Hints } from '../hints/hints.ts';
import { dataKeyOf, valuesWhere } from '../hints/in-data.ts';
import { findValueLabels } from '../hints/labels.ts';
import { sharePlace } from '../hints/match.ts';
import { type HintMatch, requireHint, resolveHint } from '../hints/resolve.ts';
import type { Row } from '../kinds.ts';
import { LABEL_WORDS } from '../lexicon/labels.ts';
import type { Learned, RunnerUp } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { sum } from '../statistics.ts';
import { isMadeUpHeader } from '../table/grids.ts';
import { parseQuantity } from '../table/quantity.ts';
import { buildValueFindings, type FoundValue } from './findings.ts';
import { captionOf, findNaming, isLasting } from './naming.ts';
import type { ValueRecipe } from './recipe.ts';

interface LabelledValue {
  label: string;
  match: HintMatch;
}

const NO_VALUE = 'The page has no labelled value; name one by its label or by example.';
const MOST_CANDIDATES = 200;
const MOST_RUNNERS_UP = 12;
const LONGEST_TEXT_VALUE = 40;
/** How likely each sort of value is to be the one that a person means. */
const ODDS = { measure: 1, text: 0.1, reference: 0.01 };

function oddsOf({ label, match }: LabelledValue): number {
  if (label.includes('©') || LABEL_WORDS.has(label, 'reference')) return ODDS.reference;
  return parseQuantity(match.text) ? ODDS.measure : ODDS.text;
}

function* listLabelledValues(content: Content): Generator<LabelledValue> {
  let count = 0;
  for (const match of content.tree.isData
    ? valuesWhere(content, ({ value }) => value !== '' && count++ < MOST_CANDIDATES)
    : [])
    yield { label: dataKeyOf(match.node!) || 'Value', match };
  for (const { text: label, isMarked, findValue } of findValueLabels(content)) {
    const match = isLasting(label) && findValue();
    if (!match || !match.text || match.node?.region) continue;
    if (parseQuantity(match.text) || (isMarked && match.text.length <= LONGEST_TEXT_VALUE))
      yield { label, match };
  }
}

/** The labelled values of a page: measures first, then the others, each in page order. */
export function findLabelledValues(content: Content): LabelledValue[] {
  const values = listLabelledValues(content).take(MOST_CANDIDATES).toArray();
  return values.sort((one, other) => oddsOf(other) - oddsOf(one));
}

/** Names a value, and adds its label to the hint that led to it. An example's place stands in for the example. */
function addLocators(content: Content, match: HintMatch, given: FieldHint | undefined): [string, FoundValue] {
  const found = findNaming(content, match);
  if (given?.by === 'label') {
    const label = tidy(given.label).replace(/ ?:$/, '');
    return [label, { match, naming: found?.naming.column ? found.naming : { label } }];
  }
  const isExact = given !== undefined && given.by !== 'example';
  const naming = isExact && found?.named.text !== match.text ? undefined : found?.naming;
  const hint = isExact ? given : naming && !match.path ? undefined : hintFor(content, match);
  const reached = hint && !isExact ? resolveHint(content, hint)[0] : naming && found?.named;
  const place = hint?.by === 'cell' ? [hint.row, hint.column] : [match.path && dataKeyOf(match.node!)];
  const parts = found ? [found.naming.label, found.naming.column] : place;
  const name = parts.filter((part) => typeof part === 'string' && !isMadeUpHeader(part)).join(' ');
  return [name || 'Value', { match: reached ?? match, hint, naming }];
}

function toRunnerUp(content: Content, { label, match }: LabelledValue): RunnerUp[] {
  const byLabel: FieldHint = { by: 'label', label };
  const hint = !match.path && resolveHint(content, byLabel).length === 1 ? byLabel : hintFor(content, match);
  const above = hint?.by === 'cell' ? hint.row : captionOf(match);
  const context = [above, label].filter((part) => part !== '' && part !== '$').join(': ');
  const place = match.span && { field: 'value', ...match.span };
  return hint ? [{ field: 'value', value: match.text, context, hint, ...(place && { place }) }] : [];
}

/** Finds the value that `hints.fields.value` names or, without it, the page's first labelled measure. */
export function learnValue(content: Content, hints: Hints = {}): Learned<Row, ValueRecipe> {
  const hint = hints.fields?.value;
  const [first, ...rest] = hint ? [] : findLabelledValues(content);
  const match = hint ? requireHint(content, 'value', hint) : first?.match;
  if (!match) return { status: 'empty', reason: NO_VALUE };

  const [name, found] = addLocators(content, match, hint);
  const alike = hint?.by === 'label' || hint?.by === 'example' ? resolveHint(content, hint) : [];
  const rivals = alike
    .slice(0, MOST_RUNNERS_UP + 1)
    .filter((other) => !sharePlace(other, found.match))
    .map((other) => ({ label: findNaming(content, other)?.naming.label ?? name, match: other }));
  // Each value that a hint fits is as likely as the next.
  const against = first ? sum(rest, oddsOf) / oddsOf(first) : rivals.length;
  const runnersUp = [...rivals, ...rest]
    .slice(0, MOST_RUNNERS_UP)
    .flatMap((other) => toRunnerUp(content, other));
  return { status: 'ok', ...buildValueFindings(content, name, found, 1 / (1 + against)), runnersUp };
}
