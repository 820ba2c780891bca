import { listPage } from './pages.ts';
import type { startSite } from './world.ts';

export const MODELS = Array.from({ length: 18 }, (_, index): [string, string] => [
  `Heron Drive model H${100 + index}`,
  `${40 + 3 * index}.99`,
]);

const LOAD = `let offset = 6;
  async function more() {
    const answer = await fetch('/more?from=' + offset);
    if (!answer.ok) return;
    document.querySelector('ul').insertAdjacentHTML('beforeend', await answer.text());
    if ((offset += 6) >= 18) loader.remove();
  }`;

export const LOADERS = {
  button: '<button id="loader" onclick="more()">Load more</button>',
  scroll: `<div id="loader" class="infinite-scroll"></div><footer style="height: 2000px">Boltware</footer>
    <style>li { height: 300px }</style>
    <script>new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && more()).observe(loader)</script>`,
};

/** A list of 18 that shows six, and loads six more each time that `loader` calls `more()`. */
export function putLongList(site: Awaited<ReturnType<typeof startSite>>, loader: string) {
  for (const from of [6, 12])
    site.put(`/more?from=${from}`, /<li.*<\/li>/s.exec(listPage(MODELS.slice(from, from + 6)))![0]);
  const page = listPage(MODELS.slice(0, 6)).replace('</main>', `${loader}</main><script>${LOAD}</script>`);
  return site.put('/list', (request) =>
    request.headers.has('if-none-match')
      ? new Response(null, { status: 304 })
      : new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8', etag: '"1"' } }),
  );
}

/** A dialog over the page, whose buttons each tell the server that they were pressed. */
export function consentDialog(...labels: string[]) {
  const button = (label: string) =>
    `<button onclick="fetch('/pressed?${encodeURIComponent(label).replaceAll("'", '%27')}'); this.parentNode.remove()">${label}</button>`;
  return `<div style="position: fixed; inset: 0">We use cookies. ${labels.map(button).join('')}</div>`;
}
