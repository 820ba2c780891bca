import type { PageNode } from '../../page/tree.ts';
import type { Row } from '../rows.ts';

const TARGET_ATTRIBUTES = ['href', 'aria-controls', 'data-target', 'data-bs-target', 'data-tab'];
const FURTHEST_TAB = 3;

export function listAncestors(
  node: PageNode | undefined,
  goesOn: (node: PageNode, climbed: number) => boolean,
): PageNode[] {
  const nodes: PageNode[] = [];
  for (let at = node; at && goesOn(at, nodes.length); at = at.parent) nodes.push(at);
  return nodes;
}

function listTabNodes(label: PageNode): PageNode[] {
  return listAncestors(label, (_, climbed) => climbed <= FURTHEST_TAB);
}

function findTarget(label: PageNode): string | undefined {
  const values = listTabNodes(label).flatMap((node) => TARGET_ATTRIBUTES.map((name) => node.attribute(name)));
  return values.map((value) => /^#?([\w-]+)$/.exec(value ?? '')?.[1]).find(Boolean);
}

export function isChosenTab(label: PageNode): boolean {
  return listTabNodes(label).some(
    (node) =>
      node.attribute('aria-selected') === 'true' ||
      node.attribute('selected') !== undefined ||
      node.classes.some((name) => /(?:^|[-_])(?:active|selected|current|on)$/.test(name)),
  );
}

/** For each run of rows, the number of the tab that shows it. Undefined unless the tabs tell the runs apart. */
export function matchTabs(tabs: PageNode[], firstRows: Row[]): number[] | undefined {
  const panelsOf = firstRows.map(({ container }) =>
    listAncestors(container, (node) => !node.holds(tabs[0]!)),
  );
  const targets = new Map(tabs.map((tab, at) => [findTarget(tab), at]));
  // Else a panel is what has as many like siblings as there are tabs.
  const positions = new Map<PageNode, number | undefined>();
  const findPosition = (panel: PageNode): number | undefined => {
    if (!positions.has(panel)) {
      const siblings = panel.parent!.children.filter(({ tag }) => tag === panel.tag);
      const named = siblings.filter(({ signature }) => signature === panel.signature);
      for (const sibling of named) positions.set(sibling, undefined);
      for (const [at, each] of (
        [named, siblings].find(({ length }) => length === tabs.length) ?? []
      ).entries())
        positions.set(each, at);
    }
    return positions.get(panel);
  };
  const isKnown = (at: number | undefined): boolean => at !== undefined;
  return [
    panelsOf.map((panels) => panels.map((panel) => targets.get(panel.attribute('id') ?? '')).find(isKnown)),
    panelsOf.map((panels) => panels.map(findPosition).findLast(isKnown)),
    firstRows.map((_, at) => (firstRows.length === tabs.length ? at : undefined)),
  ].find((found): found is number[] => found.every(isKnown) && new Set(found).size > 1);
}

/** Of lists that are the panels of tabs, the number of the one that is shown. */
export function findShownPanel(firstRows: Row[]): number | undefined {
  const panels = firstRows.map(({ container, record }) => container ?? record.node);
  return [({ hiddenBy }: PageNode) => !hiddenBy, isChosenTab]
    .map((test) => [...panels.keys()].filter((at) => test(panels[at]!)))
    .find(({ length }) => length === 1)?.[0];
}
