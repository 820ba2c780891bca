import { TidemarkError } from '../../error.ts';
import type { Gate } from '../../fetch/gate.ts';
import type { Limits } from '../../fetch/limits.ts';
import type { Answer, PageRequest } from '../../fetch/request.ts';
import { decode } from '../../markup/index.ts';
import { importsOf, inertCss } from './inert-css.ts';
import { assetAddressOf } from './inert-page.ts';
import { nodeOf, type WorkbenchPage } from './open-pages.ts';

const ASSET_LIMITS: Limits = { megabytes: 8, seconds: 15 };
const MOST_IMPORTS = 8;
const IMAGE_TYPE = /^image\/[\w.+-]+/i;

function fetchAsset(gate: Gate, request: PageRequest): Promise<Answer<Buffer>> {
  return gate.open({ ...request, withoutCookies: true }, async ({ allow, body, ...answer }) => {
    allow(ASSET_LIMITS);
    return { ...answer, body: Buffer.concat(await Array.fromAsync(body)) };
  });
}

function cssOf({ url, body, contentType }: Answer<Buffer>): string {
  if (contentType?.startsWith('text/css')) return decode(body, { contentType, xml: true });
  throw new TidemarkError('failed', `${url} is not a style sheet.`);
}

/** A sheet, after those that it imports itself. */
async function styleSheet(gate: Gate, sheet: Answer<Buffer>): Promise<string> {
  const css = cssOf(sheet);
  const imported = await Promise.allSettled(
    importsOf(css)
      .slice(0, MOST_IMPORTS)
      .map(async (address) =>
        cssOf(await fetchAsset(gate, { url: new URL(address, sheet.url).href, suppliedBy: sheet.network })),
      ),
  );
  const sheets = imported.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  return [...sheets, css].map(inertCss).join('\n');
}

/** What an element of the preview loads: inert CSS for a style sheet, or a picture as a `data:` address. */
export async function assetOf(gate: Gate, open: WorkbenchPage, index: number): Promise<string> {
  const node = nodeOf(open.content, index);
  const address = node.type === 'element' ? assetAddressOf(node) : undefined;
  const url = address && URL.parse(address, open.baseUrl)?.href;
  if (!url) throw new TidemarkError('not_found', 'That element has no address to load.');
  const answer = await fetchAsset(gate, { url, suppliedBy: open.network });
  if (open.content.document.tagAt(index) === 'link') return styleSheet(gate, answer);
  const type = IMAGE_TYPE.exec(answer.contentType ?? '')?.[0];
  if (!type) throw new TidemarkError('failed', `${url} is not a picture.`);
  return `data:${type};base64,${answer.body.toString('base64')}`;
}
