import { pageAmounts } from '../../reader/page/amounts.ts';
import { openContent } from '../../reader/page/open.ts';
import type { Page } from '../../reader/page/page.ts';
import type { ProductEvidence } from '../../reader/price/variants/candidate.ts';
import {
  type ChoiceGroup,
  type ControlChoice,
  findChoiceGroups,
} from '../../reader/price/variants/controls.ts';

const ARIA_STATES = ['aria-checked', 'aria-pressed', 'aria-selected', 'aria-current'];

function isSelected({ control }: ControlChoice): boolean {
  return (
    (control.attribute('selected') ?? control.attribute('checked')) !== undefined ||
    ARIA_STATES.some((state) => control.attribute(state) === 'true') ||
    /(?<!not )\b(?:selected|active|current)\b/.test(control.naming)
  );
}

/** Where the markup selects nothing, a menu shows its first entry, which may be a prompt and no choice. */
function selectedIn({ kind, choices }: ChoiceGroup): ControlChoice | undefined {
  const [first] = choices;
  const isShown = kind === 'menu' && first!.control === first!.control.parent!.children[0];
  return choices.findLast(isSelected) ?? (isShown ? first : undefined);
}

/** What is selected in each menu, radio group and row of swatches near a price; null where nothing is. A job of the pool. */
export function findSelected(page: Page, amount: string | null): Map<string, string | null> {
  const content = openContent(page);
  const node = pageAmounts(content).find((each) => each.amount === amount)?.node;
  const groups = findChoiceGroups(content, { node } as ProductEvidence);
  return new Map(groups.map((group) => [group.name, selectedIn(group)?.label ?? null]));
}
