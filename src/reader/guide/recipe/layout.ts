import type { Content } from '../../page/content.ts';
import { between, inPageOrder, type PageNode } from '../../page/tree.ts';
import { followLocator, makeLocator } from '../../recipe/record-locator.ts';
import { bestOf } from '../../statistics.ts';
import { findDataRepeats, type GuideCandidate, makeCandidate, makeTimedCandidate } from '../candidates.ts';
import type { ParsedGuide } from '../guide.ts';

import { findSources } from '../source.ts';
import type { GuideLayout } from './recipe.ts';

export function listFields({ placing, stops, extras, candidate }: ParsedGuide): GuideLayout['fields'] {
  const slots = Object.entries({
    channel: placing.channelColumn?.slot,
    [stops?.unit ? 'length' : 'stop']: stops?.slot,
    unit: stops?.unit,
    description: extras.description?.slot,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return Object.fromEntries(candidate.source.tree.isData ? slots : []);
}

function locateRecords({
  source,
  nodes,
  anchor,
}: GuideCandidate): Pick<GuideLayout, 'records' | 'signatures'> {
  if (!nodes[0]!.parent) return { records: { container: [], items: [] } };
  const timed = source.times
    .filter(({ form }) => form === anchor || form === 'plain' || form === 'inside')
    .map(({ node }) => node)
    .sort(inPageOrder);
  const own = new Set(nodes);
  const isRival = (node: PageNode): boolean =>
    !own.has(node) && between(timed, node.index, node.end).length > 0;
  const records = makeLocator(nodes, isRival);
  const isExact = source.tree.isData || !followLocator(source.tree, records).some(isRival);
  return isExact
    ? { records }
    : { records, signatures: [...new Set(nodes.map(({ signature }) => signature))] };
}

export function buildLayout(guide: ParsedGuide): GuideLayout {
  const { source, step, extent, anchor } = guide.candidate;
  const locator = step ? { step } : locateRecords(guide.candidate);
  return { origin: source.origin, ...locator, extent, anchor, ...guide.slots, fields: listFields(guide) };
}

/** A list in data may stand under the name of its channel or day, so one key on the way to it may differ. */
function countOtherKeys([node]: PageNode[], keys: string[]): number {
  const own = makeLocator([node!], () => false).items;
  return own.length === keys.length ? own.filter((key, at) => key !== keys[at]).length : Infinity;
}

/** The records that a layout leads to. */
export function followLayout(
  content: Content,
  { origin, step, records, signatures, extent, anchor }: GuideLayout,
): GuideCandidate | undefined {
  const [source] = findSources(content, origin);
  if (!source || !records) return source && step && makeTimedCandidate(source, step);
  const nodes = source.tree.isData
    ? bestOf(findDataRepeats(source), (repeat) => -countOtherKeys(repeat, records.items), -2)
    : followLocator(source.tree, records).filter(({ signature }) => signatures?.includes(signature) ?? true);
  return nodes?.length ? makeCandidate(source, nodes, extent, anchor) : undefined;
}
