import type { Content } from '../page/content.ts';
import { isObject, type JsonNode, TEXT_KEY } from '../page/data/index.ts';
import { cellsWhere, matchesAt } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import { nameKey } from '../../text/tidy.ts';
import { scalarsWhere } from './data-matches.ts';
import { labelsOf } from './labels.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

type LabelTest = (text: string) => boolean;

const NOTE_IN_BRACKETS = /[([][^()[\]]{0,30}[)\]]/g;

function inMarkup(content: Content, isWanted: LabelTest): HintMatch[] {
  const labels = labelsOf(content.document).filter(({ text }) => isWanted(text));
  return labels.slice(0, MOST_MATCHES).flatMap((label) => label.value() ?? []);
}

/** The keys that may name a value: its own, and in `{name: "Humidity", value: 64}` the texts beside it. */
function namesOf(node: JsonNode): string[] {
  let named = node;
  while (named.parent && (typeof named.key === 'number' || named.key === TEXT_KEY)) named = named.parent;
  const key = String(named.key ?? '').replace(/^@/, '');
  const holder = node.key === TEXT_KEY ? node.parent : named.parent;
  if ((node.key !== TEXT_KEY && key.toLowerCase() !== 'value') || !isObject(holder?.value)) return [key];
  const texts = Object.values(holder.value).filter(
    (value) => value !== node.value && typeof value === 'string',
  );
  return [key, String(holder.key ?? ''), ...(texts as string[])];
}

function inData(content: Content, isWanted: LabelTest): HintMatch[] {
  return scalarsWhere(content, (node) => namesOf(node).some(isWanted));
}

/** The cells under a header, or else those beside a row's first cell. */
function inCsv(content: Content, isWanted: LabelTest): HintMatch[] {
  return gridsOf(content).flatMap((grid) => {
    const headed = grid.headers.findIndex(isWanted);
    const cells = cellsWhere(grid, ({ column, row }) =>
      headed >= 0 ? column === headed : column === 1 && isWanted(grid.text(0, row)),
    );
    return matchesAt(content, grid, cells);
  });
}

/** The values that a label names. "Humidity" also finds "Humidity (%)" where nothing is called just that. */
export function byLabel(content: Content, label: string): HintMatch[] {
  const wanted = nameKey(label);
  const search = content.format === 'html' ? inMarkup : content.format === 'csv' ? inCsv : inData;
  const exact = search(content, (text) => nameKey(text) === wanted);
  return exact.length > 0
    ? exact
    : search(content, (text) => nameKey(text.replace(NOTE_IN_BRACKETS, '')) === wanted);
}
