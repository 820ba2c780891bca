import { nameKey } from '../../text/tidy.ts';
import type { Content } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import { TEXT_KEY } from '../page/data/xml.ts';
import { dataKeyOf, findKeyed, valuesWhere } from './in-data.ts';
import { findValueLabels } from './labels.ts';
import { type HintMatch, MOST_MATCHES } from './match.ts';

const NOTE_IN_BRACKETS = /[([][^()[\]]{0,30}[)\]]/g;
const MOST_NAMES = 20;

/** What names a value beside its key: the other texts of `{name: "Humidity", value: 64}`, or the first cell of a row. */
function findNamesBeside({ format }: Content, node: DataNode): unknown[] {
  const { tree, index, parent, key } = node;
  if (format === 'csv') return index === parent!.index + 2 ? [tree.nodes[index - 1]!.value] : [];
  const holder =
    key === TEXT_KEY ? parent : dataKeyOf(node).toLowerCase() === 'value' && findKeyed(node)?.parent;
  if (!holder || holder.end - holder.index > MOST_NAMES) return [];
  return [holder.key, ...holder.children.map(({ value }) => value !== node.value && value)];
}

function search(content: Content, isWanted: (text: string) => boolean): HintMatch[] {
  const isName = (name: unknown): boolean => typeof name === 'string' && isWanted(name);
  if (content.format !== 'html')
    return valuesWhere(
      content,
      (node) => isWanted(dataKeyOf(node)) || findNamesBeside(content, node).some(isName),
    );
  const labels = findValueLabels(content).filter(({ text }) => isWanted(text));
  return labels.slice(0, MOST_MATCHES).flatMap((label) => label.findValue() ?? []);
}

/** The values that a label names. "Humidity" also finds "Humidity (%)" where nothing is called just that. */
export function byLabel(content: Content, label: string): HintMatch[] {
  const wanted = nameKey(label);
  const exact = search(content, (text) => nameKey(text) === wanted);
  return exact.length > 0
    ? exact
    : search(content, (text) => nameKey(text.replace(NOTE_IN_BRACKETS, '')) === wanted);
}
