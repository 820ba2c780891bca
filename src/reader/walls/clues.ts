import type { Element } from '../../markup/index.ts';
import type { Survey } from './survey.ts';
import type { WallType } from './types.ts';

const SIDE_BOX = 'form, dialog, [role=dialog], [role=alertdialog], [role=alert], header';

const WIDGETS: Partial<Record<WallType, string>> = {
  challenge: `:is(div, form, iframe, img, input):is([class*=captcha i], [id*=captcha i], [src*=captcha i], [name*=captcha i],
    [action*=captcha i], [class*=turnstile], [id*=challenge i], [src*=challenge i], [action*=challenge i], [data-sitekey])`,
  login: 'input[type=password]',
};

/** Whether an element is in a form, dialog or notice that stands beside the page's subject. */
export function standsAside(element: Element, { subject }: Survey): boolean {
  if (!subject) return false;
  const box = element.closest(SIDE_BOX);
  return box !== undefined && !box.contains(subject.element);
}

/** The captcha or password field that a type of wall would have. */
export function widgetOf({ document }: Survey, type: WallType): Element | undefined {
  const selector = WIDGETS[type];
  return selector === undefined ? undefined : document.selectFirst(selector);
}

/** Whether the page keeps search engines out or reloads itself, as a stand-in for the real page does. */
export function isStandIn({ document }: Survey): boolean {
  return (
    document.selectFirst('meta[name=robots i][content*=noindex i], meta[http-equiv=refresh i]') !== undefined
  );
}
