import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { isHidden } from '../../../structure/visibility.ts';
import type { Row } from '../rows/rows.ts';

const TARGET_ATTRIBUTES = ['href', 'aria-controls', 'data-target', 'data-bs-target', 'data-tab'];
const FURTHEST_TAB = 3;

function tabElements(label: Element): Element[] {
  const elements = [label];
  for (let at = parentElement(label); at && elements.length <= FURTHEST_TAB; at = parentElement(at))
    elements.push(at);
  return elements;
}

function targetOf(label: Element): string | undefined {
  const values = tabElements(label).flatMap((element) =>
    TARGET_ATTRIBUTES.map((name) => element.attribute(name)),
  );
  return values.map((value) => /^#?([\w-]+)$/.exec(value ?? '')?.[1]).find(Boolean);
}

export function isChosenTab(label: Element): boolean {
  return tabElements(label).some(
    (element) =>
      element.attribute('aria-selected') === 'true' ||
      element.classes.some((name) => /(?:^|[-_])(?:active|selected|current|on)$/.test(name)),
  );
}

function ancestorsBelowTabs(row: Row, tab: Element): Element[] {
  const ancestors: Element[] = [];
  for (let at = row.container; at && !at.contains(tab); at = parentElement(at)) ancestors.push(at);
  return ancestors;
}

/** Each run's panel: the element of it that has as many like siblings as there are tabs. */
function byPosition(tabs: Element[], runs: Row[][]): (number | undefined)[] {
  const positions = new Map<Element, number | undefined>();
  const positionOf = (panel: Element): number | undefined => {
    if (!positions.has(panel)) {
      const siblings = parentElement(panel)?.childElements.filter(({ tag }) => tag === panel.tag) ?? [];
      const named = siblings.filter(({ classes }) => classes[0] === panel.classes[0]);
      const panels = [named, siblings].find(({ length }) => length === tabs.length) ?? [];
      for (const sibling of named) positions.set(sibling, undefined);
      for (const [at, each] of panels.entries()) positions.set(each, at);
    }
    return positions.get(panel);
  };
  return runs.map(([row]) =>
    ancestorsBelowTabs(row!, tabs[0]!)
      .map(positionOf)
      .findLast((at) => at !== undefined),
  );
}

/** For each run of rows, the number of the tab that shows it. Undefined unless the tabs tell the runs apart. */
export function tabsOfRuns(tabs: Element[], runs: Row[][]): number[] | undefined {
  const targets = new Map(tabs.map((tab, at) => [targetOf(tab), at]));
  const byTarget = runs.map(([row]) =>
    ancestorsBelowTabs(row!, tabs[0]!)
      .map((panel) => targets.get(panel.attribute('id') ?? ''))
      .find((at) => at !== undefined),
  );
  const inOrder = runs.map((_, at) => (runs.length === tabs.length ? at : undefined));
  const isComplete = (found: (number | undefined)[]): found is number[] =>
    !found.includes(undefined) && new Set(found).size > 1;
  return [byTarget, byPosition(tabs, runs), inOrder].find(isComplete);
}

/** Of lists that are the panels of tabs, the number of the one that is shown. `firstRows` has one row of each. */
export function shownPanel(firstRows: Row[]): number | undefined {
  const containers = firstRows.map(({ container, element }) => container ?? element);
  const isShown = (container: Element): boolean => !isHidden(container);
  return [isShown, isChosenTab]
    .map((test) => [...containers.keys()].filter((at) => test(containers[at]!)))
    .find(({ length }) => length === 1)?.[0];
}
