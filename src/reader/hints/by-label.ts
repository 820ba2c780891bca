import { nameKey } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import { TEXT_KEY } from '../page/data/xml.ts';
import { closest } from '../page/tree.ts';
import { matchesAt } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import { valuesWhere } from './in-data.ts';
import { findLabels } from './labels.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

type LabelTest = (text: string) => boolean;

const NOTE_IN_BRACKETS = /[([][^()[\]]{0,30}[)\]]/g;

/** The nearest node, itself included, that has a name for its key. */
function findKeyed(node: DataNode): DataNode | undefined {
  return closest(node, (at) => typeof (at as DataNode).key === 'string' && at.tag !== TEXT_KEY) as DataNode;
}

/** The key that names a value; empty if it has none. */
export function keyOf(node: DataNode): string {
  return String(findKeyed(node)?.key ?? '').replace(/^@/, '');
}

function inMarkup(content: Content, isWanted: LabelTest): HintMatch[] {
  const labels = findLabels(content).filter(({ text }) => isWanted(text));
  return labels.slice(0, MOST_MATCHES).flatMap((label) => label.findValue() ?? []);
}

/** A value is named by its own key, and in `{name: "Humidity", value: 64}` by the texts beside it. */
function inData(content: Content, isWanted: LabelTest): HintMatch[] {
  return valuesWhere(content, (node) => {
    const key = keyOf(node);
    const holder =
      node.key === TEXT_KEY ? node.parent : key.toLowerCase() === 'value' && findKeyed(node)?.parent;
    const beside = holder
      ? [holder.key, ...holder.children.map(({ value }) => value !== node.value && value)]
      : [];
    return [key, ...beside].some((name) => typeof name === 'string' && isWanted(name));
  });
}

/** The cells under a header, or else those beside a row's first cell. */
function inCsv(content: Content, isWanted: LabelTest): HintMatch[] {
  const grid = gridsOf(content)[0]!;
  const headed = grid.headers.findIndex(isWanted);
  const rows = grid.dataRows.filter((row) => headed >= 0 || isWanted(grid.text(0, row)));
  return matchesAt(
    content,
    grid,
    rows.map((row) => ({ column: headed >= 0 ? headed : 1, row })),
  );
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
