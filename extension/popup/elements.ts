import type { Tone } from '../../renderer/components/badge.tsx';

/** Text is only ever added as text. What is absent is left out. */
export type ElementChild = Node | string | false | null | undefined;

function present(children: ElementChild[]): (Node | string)[] {
  return children.filter((child): child is Node | string => Boolean(child));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: ElementChild[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

export function show(...children: ElementChild[]): void {
  document.querySelector('main')!.replaceChildren(...present(children));
}

export function heading(text: string): HTMLElement {
  return element('h1', { dir: 'auto' }, text);
}

export function muted(...children: ElementChild[]): HTMLElement {
  return element('p', { className: 'muted' }, ...children);
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return element(
    'label',
    { className: 'field' },
    element('span', { className: 'field-label' }, label),
    control,
  );
}

export function note(tone: Tone, title: string | undefined, text?: string | null): HTMLElement {
  const made = element('p', { className: 'note' }, title && element('strong', {}, `${title}. `), text);
  made.dataset.tone = tone;
  return made;
}

/** It is disabled while it works, and a failure is told under it. */
export function button(
  label: string,
  variant: 'primary' | 'plain' | 'quiet',
  run: () => Promise<unknown>,
): HTMLButtonElement {
  const made = element('button', { className: 'button' }, label);
  made.dataset.variant = variant;
  let failure: HTMLElement | undefined;
  made.onclick = () => {
    failure?.remove();
    made.disabled = true;
    // A browser asks for a permission only while it handles the click, so nothing may be awaited first.
    run()
      .catch(({ message }: Error) => made.after((failure = note('danger', undefined, message))))
      .finally(() => (made.disabled = false));
  };
  return made;
}
