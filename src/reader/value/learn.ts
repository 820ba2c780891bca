import { tidy } from '../../text/tidy.ts';
import { keyOf } from '../hints/by-label.ts';
import { hintFor } from '../hints/hint-for.ts';
import type { FieldHint, Hints } from '../hints/hints.ts';
import { sharePlace } from '../hints/match.ts';
import { type HintMatch, requireHint, resolveHint } from '../hints/resolve.ts';
import type { Row } from '../kinds.ts';
import type { Learned, RunnerUp } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import { findLabelledValues, type Labelled } from './candidates.ts';
import { buildFindings, type FoundValue } from './findings.ts';
import { captionOf, findNaming } from './naming.ts';
import type { ValueRecipe } from './recipe.ts';

const NO_VALUE = 'The page has no labelled value; name one by its label or by example.';
const MOST_RUNNERS_UP = 12;

function nameByPlace({ path, node }: HintMatch, hint: FieldHint | undefined): string {
  if (hint?.by !== 'cell') return (path && keyOf(node as DataNode)) || 'Value';
  return [hint.row, hint.column].filter((step) => typeof step === 'string').join(' ') || 'Value';
}

/** Adds what the page calls a value to the hint that led to it. An example's place stands in for the example. */
function addLocators(content: Content, match: HintMatch, given: FieldHint | undefined): [string, FoundValue] {
  const found = findNaming(content, match);
  if (given?.by === 'label') {
    const label = tidy(given.label).replace(/ ?:$/, '');
    return [
      label,
      { match, naming: (found?.naming.column ?? found?.naming.row) ? found!.naming : { label } },
    ];
  }
  const isExact = given !== undefined && given.by !== 'example';
  const naming = isExact && found?.named.text !== match.text ? undefined : found?.naming;
  const hint = isExact ? given : naming && !match.path ? undefined : hintFor(content, match);
  const { label, row = label, column } = found?.naming ?? {};
  const reached = hint && !isExact ? resolveHint(content, hint)[0] : naming && found?.named;
  return [
    [row, column].filter(Boolean).join(' ') || nameByPlace(match, hint),
    { match: reached ?? match, hint, naming },
  ];
}

function toRunnerUp(content: Content, { label, match }: Labelled): RunnerUp[] {
  const byLabel: FieldHint = { by: 'label', label };
  const hint = !match.path && resolveHint(content, byLabel).length === 1 ? byLabel : hintFor(content, match);
  const context = [captionOf(match), label].filter((part) => part !== '' && part !== '$').join(': ');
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
  const others = hint ? rivals : rest;
  // Nothing tells which of several values is meant, so each is as likely as the next.
  const findings = buildFindings(content, name, found, 1 / (1 + others.length));
  return {
    status: 'ok',
    ...findings,
    runnersUp: others.slice(0, MOST_RUNNERS_UP).flatMap((other) => toRunnerUp(content, other)),
  };
}
