import { TidemarkError } from '../../error.ts';
import type { Network } from '../../fetch/address-policy.ts';
import type { Gate } from '../../fetch/gate.ts';
import type { Limits } from '../../fetch/limits.ts';
import type { Answer, PageRequest } from '../../fetch/request.ts';
import { decode } from '../../markup/index.ts';
import { importsOf, inertCss } from './inert-css.ts';
import type { Asset } from './views.ts';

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
export async function assetOf(
  gate: Gate,
  { url, isStyleSheet }: Asset,
  suppliedBy: Network,
): Promise<string> {
  const answer = await fetchAsset(gate, { url, suppliedBy });
  if (isStyleSheet) return styleSheet(gate, answer);
  const type = IMAGE_TYPE.exec(answer.contentType ?? '')?.[0];
  if (!type) throw new TidemarkError('failed', `${url} is not a picture.`);
  return `data:${type};base64,${answer.body.toString('base64')}`;
}
