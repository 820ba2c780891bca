// The preview's frame runs no script, so whatever happens in it is done from here.
import { api, REQUESTS_AT_ONCE, unwrap } from '../api/client.ts';

const NODE = 'data-tidemark-node';
const ASSET = 'data-tidemark-asset';
const HOVERED = 'data-tidemark-hovered';
const PICKED = 'data-tidemark-picked';

const MOST_ASSETS = 300;

const PICKING_STYLES = `
  * { cursor: crosshair !important; }
  [${HOVERED}] { outline: 1px dashed #0b6e83 !important; }
  [${PICKED}] { outline: 2px solid #0b6e83 !important; box-shadow: 0 0 0 6px #5cc6da55 !important; }`;
const BARE_STYLES = 'svg { max-width: 24px; max-height: 24px; }';

function nodeOf(element: Element): number {
  return Number(element.getAttribute(NODE));
}

function mark(page: Document, attribute: string, element: Element | null): void {
  page.querySelector(`[${attribute}]`)?.removeAttribute(attribute);
  element?.setAttribute(attribute, '');
}

function addStyles(page: Document, css: string, signal: AbortSignal): void {
  const style = Object.assign(page.createElement('style'), { textContent: css });
  page.documentElement.append(style);
  signal.addEventListener('abort', () => style.remove());
}

export function showPick(page: Document, node: number | undefined): void {
  const element = page.querySelector(`[${NODE}="${node}"]`);
  mark(page, PICKED, element);
  if (!element?.matches(':hover')) element?.scrollIntoView({ block: 'center', inline: 'nearest' });
}

/** The next or previous element that shows text of its own. */
function neighbour(page: Document, isForward: boolean): Element | null {
  const showsText = (node: Node): boolean =>
    (node as Element).checkVisibility() &&
    [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.textContent?.trim());
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_ELEMENT, (node) =>
    showsText(node) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP,
  );
  walker.currentNode = page.body.querySelector(`[${PICKED}]`) ?? page.body;
  return (isForward ? walker.nextNode() : walker.previousNode()) as Element | null;
}

/** A click picks an element, and the left and right keys go from one text to the next. */
export function listenForPicks(page: Document, onPick: (node: number) => void, signal: AbortSignal): void {
  const pick = (element: Element | null): void => {
    if (!element) return;
    mark(page, PICKED, element);
    onPick(nodeOf(element));
  };
  const targetOf = (event: Event): Element | null => (event.target as Element).closest(`[${NODE}]`);
  const step = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowRight' && event.key !== 'ArrowLeft') return;
    event.preventDefault();
    pick(neighbour(page, event.key === 'ArrowRight'));
  };
  addStyles(page, PICKING_STYLES, signal);
  page.addEventListener('click', (event) => pick(targetOf(event)), { signal });
  page.addEventListener('mouseover', (event) => mark(page, HOVERED, targetOf(event)), { signal });
  page.addEventListener('mouseleave', () => mark(page, HOVERED, null), { signal });
  page.addEventListener('keydown', step, { signal });
}

/** A click follows no link and ticks no box, and a drop goes to the screen around the frame. */
export function disarm(page: Document): void {
  for (const type of ['click', 'dragstart', 'dragover', 'drop'])
    page.addEventListener(type, (event) => event.preventDefault());
  page.addEventListener('drop', ({ dataTransfer }) => {
    page.defaultView?.frameElement?.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  });
}

/** Without its styles, a page also shows what a banner covers or a script would have revealed. */
export function dropStyles(page: Document, signal: AbortSignal): void {
  const sheets = [...page.querySelectorAll<HTMLStyleElement>(`style[${NODE}]`)];
  const styled = [...page.querySelectorAll('[style]')].map((element) => ({
    element,
    css: element.getAttribute('style')!,
  }));
  for (const sheet of sheets) sheet.disabled = true;
  for (const { element } of styled) element.removeAttribute('style');
  addStyles(page, BARE_STYLES, signal);
  signal.addEventListener('abort', () => {
    for (const sheet of sheets) sheet.disabled = false;
    for (const { element, css } of styled) element.setAttribute('style', css);
  });
}

/** Loads the style sheets, and then each picture as it comes into view. One that fails is left out. */
export function loadAssets(
  page: Document,
  id: string,
  onWaiting: (count: number) => void,
  signal: AbortSignal,
): void {
  const waiting = [...page.querySelectorAll(`style[${ASSET}]`)];
  let [running, started] = [0, 0];

  const load = async (element: Element): Promise<void> => {
    const request = api.workbench.asset.$post({ json: { id, node: nodeOf(element) } }, { init: { signal } });
    const asset = await unwrap(request).catch(() => undefined);
    if (signal.aborted) return;
    element.removeAttribute(ASSET);
    if (asset && element.matches('style')) element.textContent = asset.content;
    else if (asset) element.setAttribute('src', asset.content);
    running--;
    startSome();
  };
  const startSome = (): void => {
    waiting.splice(MOST_ASSETS - started);
    for (const element of waiting.splice(0, REQUESTS_AT_ONCE - running)) {
      running++;
      started++;
      void load(element);
    }
    onWaiting(running + waiting.length);
  };
  const pictures = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      pictures.unobserve(target);
      waiting.push(target);
    }
    startSome();
  });
  for (const picture of page.querySelectorAll(`img[${ASSET}]`)) pictures.observe(picture);
  signal.addEventListener('abort', () => pictures.disconnect());
  startSome();
}
