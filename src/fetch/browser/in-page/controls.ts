// These run in the page from their source text, so each may use nothing outside itself.
import type { DomDocument, DomElement, StyleOf } from './dom.ts';

interface NavigateEvent {
  navigationType: string;
  destination: { sameDocument: boolean };
  preventDefault: () => void;
}

declare const document: DomDocument;
declare const getComputedStyle: StyleOf;
declare const window: {
  top: unknown;
  open: unknown;
  requestAnimationFrame: (draw: () => void) => void;
  navigation?: { onnavigate: (event: NavigateEvent) => void };
};

/** A consent dialog is known by its `topic`, the source of a regular expression. */
export type ControlArea = { in: 'list' } | { in: 'dialog'; topic: string };

/**
 * The labels of the buttons in a place that do nothing but run a script: no link, and none that submits a form.
 * With `press`, it presses that one if its label is still the same.
 */
export function useButtons(place: ControlArea, press?: { index: number; label: string }): string[] {
  const BUTTON = 'button, input[type=button], [role=button], a, [class*=more i]:not(:has(button, a, input))';
  const DIALOG = `dialog, [role$=dialog], [aria-modal=true], [id*=cookie i], [class*=cookie i], [id*=consent i], [class*=consent i]`;
  const LONGEST_DIALOG = 20_000;
  const MOST_ALIKE = 2;
  const within = (root: Pick<DomElement, 'querySelectorAll'>): DomElement[] =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(BUTTON) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const isPlain = (button: DomElement): boolean => {
    // A click also reaches the link or button around it.
    const control = button.closest('button, input');
    const link = button.closest('a[href]')?.getAttribute('href') ?? '#';
    return (
      !(control?.form && control.type !== 'button') &&
      /^(?:#!?$|javascript:)/.test(link) &&
      !button.closest(':disabled, [aria-disabled=true], label') &&
      button.checkVisibility({ visibilityProperty: true })
    );
  };
  const isInDialog = (button: DomElement, topic: RegExp): boolean => {
    for (let box: DomElement | undefined = button; box; box = box.parentElement ?? box.getRootNode().host) {
      const isDialog = box.matches('body, html')
        ? window.top !== window
        : box.matches(DIALOG) || /fixed|sticky/.test(getComputedStyle(box).position);
      const text = isDialog && [...box.querySelectorAll('main')].length === 0 ? (box.innerText ?? '') : '';
      if (text.length < LONGEST_DIALOG && topic.test(text)) return true;
    }
    return false;
  };
  const labelOf = (button: DomElement): string =>
    (button.innerText?.trim() || button.value || button.getAttribute('aria-label') || '').slice(0, 100);
  const isInPlace = (button: DomElement): boolean =>
    place.in === 'list'
      ? !button.closest('aside, header, dialog, [role$=dialog]')
      : isInDialog(button, new RegExp(place.topic, 'i'));

  const found = within(document.documentElement).filter((button) => isPlain(button) && isInPlace(button));
  // A button that stands in the page many times belongs to each item, or to each filter.
  const alike = Map.groupBy(found, (button) => `${button.getAttribute('class')} ${labelOf(button)}`);
  const repeated = new Set([...alike.values()].filter(({ length }) => length > MOST_ALIKE).flat());
  const buttons = found.filter((button) => !repeated.has(button));
  const labels = buttons.map(labelOf);
  if (press && labels[press.index] === press.label) {
    // Whatever the button's script tries, the page stays. A dialog may need to load it again.
    window.open = () => null;
    if (window.navigation) {
      window.navigation.onnavigate = (event) => {
        const isAllowed = place.in === 'dialog' && event.navigationType === 'reload';
        if (!event.destination.sameDocument && !isAllowed) event.preventDefault();
      };
    }
    buttons[press.index]!.click();
  }
  return labels;
}

/** Passes through the last screens of the page and of what scrolls in it, as a list may end well above the footer. */
export async function scrollToEnd(): Promise<void> {
  const scrolls = (box: DomElement): boolean =>
    box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
  const boxes = [
    document.scrollingElement,
    ...[...document.documentElement.querySelectorAll('*')].filter(scrolls),
  ];
  for (let screens = 5; screens >= 0; screens -= 0.5) {
    for (const box of boxes)
      box?.scrollTo({ top: box.scrollHeight - (screens + 1) * box.clientHeight, behavior: 'instant' });
    // A page learns what has come into view only after a frame is drawn.
    await new Promise((resolve) => window.requestAnimationFrame(() => setTimeout(resolve, 30)));
  }
}

export interface PageExtent {
  textLength: number;
  height: number;
  links: string[];
}

export function measure(): PageExtent {
  const { body } = document;
  const links = [...body.querySelectorAll('a[href]')].map((link) => link.getAttribute('href')!);
  return { textLength: body.innerText!.length, height: body.scrollHeight, links };
}
