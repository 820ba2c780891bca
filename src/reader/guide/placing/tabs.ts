import { listAncestors, type PageNode } from '../../page/tree.ts';
import type { GuideRow } from '../rows.ts';

const FURTHEST_TAB = 3;

export function isChosenTab(label: PageNode): boolean {
  return listAncestors(label, (_, climbed) => climbed <= FURTHEST_TAB).some(
    (node) =>
      node.attribute('aria-selected') === 'true' ||
      node.attribute('selected') !== undefined ||
      node.classes.some((name) => /(?:^|[-_])(?:active|selected|current)$/.test(name)),
  );
}

/** For each run of rows, the number of the tab that shows it. Empty unless the tabs tell the runs apart. */
export function matchTabs(tabs: PageNode[], firstRows: GuideRow[]): number[] {
  const panelsByParent = new Map<PageNode, PageNode[][]>();
  // A panel is what has as many like siblings as there are tabs.
  const findPosition = (node: PageNode): number[] => {
    const parent = node.parent!;
    if (!panelsByParent.has(parent)) {
      const groups = (['signature', 'tag'] as const).flatMap((key) => [
        ...Map.groupBy(parent.children, (child) => child[key]).values(),
      ]);
      panelsByParent.set(
        parent,
        groups.filter(({ length }) => length === tabs.length),
      );
    }
    return panelsByParent
      .get(parent)!
      .map((panels) => panels.indexOf(node))
      .filter((at) => at >= 0)
      .slice(0, 1);
  };
  const byPanel = firstRows.flatMap(({ container }) =>
    listAncestors(container, (node) => !node.holds(tabs[0]!))
      .flatMap(findPosition)
      .slice(-1),
  );
  if (byPanel.length === firstRows.length && new Set(byPanel).size > 1) return byPanel;
  return firstRows.length === tabs.length ? [...tabs.keys()] : [];
}
