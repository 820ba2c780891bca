import type { Element } from '../../markup/index.ts';
import type { Content } from '../content.ts';
import { formatPath } from '../data/index.ts';
import type { FieldHint } from '../hints.ts';
import type { HintMatch } from '../manual/resolve.ts';
import { stableName } from '../structure/naming.ts';

function stepTo(element: Element, byPosition: boolean): string {
  const classes = element.classes.filter((name) => stableName(name) === name && /^[a-z][\w-]*$/i.test(name));
  const step = [/^[a-z][\w-]*$/.test(element.tag) ? element.tag : '*', ...classes].join('.');
  const position = (element.parent?.childElements.indexOf(element) ?? 0) + 1;
  return byPosition ? `${step}:nth-child(${position})` : step;
}

/** The shortest selector that finds an element first: by names if they will do, or else by position. */
function selectorOf({ document }: Content, element: Element): string {
  let selector = '';
  for (const byPosition of [false, true]) {
    const steps: string[] = [];
    for (let at: Element | undefined = element; at; at = at.parentElement) {
      steps.unshift(stepTo(at, byPosition));
      selector = steps.join(' > ');
      if (selector.includes('.') && document.selectFirst(selector) === element) return selector;
    }
  }
  return selector;
}

/** An example holds only until the value changes, so it is replaced with the way to where it was found. */
export function lastingHint(content: Content, hint: FieldHint, { path, element }: HintMatch): FieldHint {
  if (hint.by !== 'example') return hint;
  if (path) return { by: 'jsonpath', path: formatPath(path) };
  return element ? { by: 'css', selector: selectorOf(content, element) } : hint;
}
