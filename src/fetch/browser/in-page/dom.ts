// What the in-page functions use of the DOM. TypeScript's own DOM types are global, and would reach all Node code.

export interface DomElement {
  outerHTML: string;
  innerText?: string;
  scrollHeight: number;
  clientHeight: number;
  parentElement: DomElement | null;
  shadowRoot: Pick<DomElement, 'querySelectorAll'> | null;
  /** Of a control. */
  form?: unknown;
  type?: string;
  value?: string;
  getRootNode: () => { host?: DomElement };
  querySelectorAll: (selector: string) => Iterable<DomElement>;
  matches: (selector: string) => boolean;
  closest: (selector: string) => DomElement | null;
  contains: (other: DomElement) => boolean;
  hasChildNodes: () => boolean;
  getAttribute: (name: string) => string | null;
  toggleAttribute: (name: string, isOn: boolean) => void;
  checkVisibility: (options: { visibilityProperty: boolean }) => boolean;
  scrollTo: (options: { top: number; behavior: string }) => void;
  click: () => void;
}

export interface DomDocument {
  documentElement: DomElement;
  body: DomElement;
  scrollingElement: DomElement | null;
  implementation: { createHTMLDocument: (title: string) => DomDocument };
  importNode: (element: DomElement, isDeep: boolean) => DomElement;
}

export type StyleOf = (
  element: DomElement,
) => Record<'display' | 'visibility' | 'textDecorationLine' | 'position' | 'overflowY', string>;
