import { useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { NodeTree } from '../../src/tracker/workbench/tree.ts';
import { api, unwrap } from '../api/client.ts';
import { Loaded } from '../components/loaded.tsx';
import { LineList } from './line-list.tsx';
import { ASK_ONCE, type ViewProps } from './queries.ts';
import { SourceLines } from './source-lines.tsx';

const LABELS_AT_ONCE = 200;
const INDENT = 10;
/** Around a deep node the tree moves left, by this many levels at a time, to keep its labels in view. */
const LEVELS_PER_SHIFT = 8;

/** The positions in the tree that show. A folded node opens while the current one is inside it. */
function shownPositions({ depths }: NodeTree, folded: ReadonlySet<number>, current: number): number[] {
  const shown: number[] = [];
  for (let position = 0; position < depths.length; position++) {
    shown.push(position);
    if (!folded.has(position)) continue;
    let last = position;
    while (depths[last + 1]! > depths[position]!) last++;
    if (current <= position || current > last) position = last;
  }
  return shown;
}

function Label({ id, tree, position }: { id: string; tree: NodeTree; position: number }): ReactNode {
  const first = position - (position % LABELS_AT_ONCE);
  const { data: labels } = useQuery({
    queryKey: ['workbench', id, 'labels', first],
    queryFn: () =>
      unwrap(
        api.workbench.labels.$post({ json: { id, nodes: tree.nodes.slice(first, first + LABELS_AT_ONCE) } }),
      ),
    ...ASK_ONCE,
  });
  const label = labels?.[position - first] ?? '…';
  const [opening] = /^<[^\s>!?]+>?/.exec(label) ?? [];
  return (
    <code className={label.startsWith('<') ? 'muted' : undefined}>
      {opening && <span className="tag-name">{opening}</span>}
      {label.slice(opening?.length)}
    </code>
  );
}

function Nodes({ page, tree, spot, picked, onPick }: ViewProps & { tree: NodeTree }): ReactNode {
  const { nodes, depths } = tree;
  const [folded, setFolded] = useState<ReadonlySet<number>>(new Set());
  const node = spot && 'node' in spot ? spot.node : picked?.node;
  const holder = picked?.path.at(-1)?.node;
  // Blank text has no line, so the element around it stands in.
  const current = useMemo(
    () => nodes.indexOf(nodes.includes(node ?? -1) ? node! : (holder ?? -1)),
    [nodes, node, holder],
  );
  const shown = useMemo(() => shownPositions(tree, folded, current), [tree, folded, current]);
  const row = shown.indexOf(current);
  const shift = Math.max(0, Math.floor((depths[current] ?? 0) / LEVELS_PER_SHIFT) - 1) * LEVELS_PER_SHIFT;

  const isOpenAt = (at: number): boolean | undefined => {
    const position = shown[at]!;
    return depths[position + 1]! > depths[position]! ? shown[at + 1] === position + 1 : undefined;
  };
  const toggle = (at: number): void => {
    const only = new Set([shown[at]!]);
    setFolded(isOpenAt(at) ? folded.union(only) : folded.difference(only));
  };
  const foldByKey = (event: KeyboardEvent): void => {
    if (row < 0 || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return;
    event.preventDefault();
    const isLeft = event.key === 'ArrowLeft';
    if (isOpenAt(row) === isLeft) return toggle(row);
    const parent = depths.lastIndexOf(depths[current]! - 1, current);
    if (isLeft && parent >= 0) onPick({ node: nodes[parent]! });
  };
  const contentOf = (at: number, isOpen: boolean | undefined): ReactNode => {
    const Chevron = isOpen ? ChevronDown : ChevronRight;
    return (
      <>
        <span className="fold" style={{ marginLeft: Math.max(0, depths[shown[at]!]! - shift) * INDENT }}>
          {isOpen !== undefined && <Chevron onClick={() => toggle(at)} />}
        </span>
        <Label id={page.id} tree={tree} position={shown[at]!} />
      </>
    );
  };

  return (
    <div className="pane">
      <LineList
        label="Nodes"
        isTree
        count={shown.length}
        current={row}
        onMove={(at) => onPick({ node: nodes[shown[at]!]! })}
        onKeyDown={foldByKey}
        line={(at) => ({
          'aria-level': depths[shown[at]!]! + 1,
          'aria-expanded': isOpenAt(at),
          children: contentOf(at, isOpenAt(at)),
        })}
      />
    </div>
  );
}

/** The nodes beside the source. JSON and CSV have only a source. */
export function TreeView(props: ViewProps): ReactNode {
  const { id } = props.page;
  const query = useQuery({
    queryKey: ['workbench', id, 'tree'],
    queryFn: () => unwrap(api.workbench.tree.$post({ json: { id } })),
    ...ASK_ONCE,
  });
  return (
    <Loaded query={query}>
      {(tree) => (
        <div className="tree-view">
          {tree.nodes.length > 0 && <Nodes {...props} tree={tree} />}
          <SourceLines {...props} source={tree.source} />
        </div>
      )}
    </Loaded>
  );
}
