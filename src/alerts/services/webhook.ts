import { tryPost, sendFailureOf, TOKEN, WEB_ADDRESS } from './post.ts';
import type { Service } from './service.ts';

const FOUND = 302;
const SEE_OTHER = 303;
const GONE = 410;

/** The same address with https, www or a last slash: the request was not looked at. */
function isRespelling(url: URL, target: URL): boolean {
  const [one, other] = [url, target].map(
    ({ hostname, pathname, search }) => hostname.replace(/^www\./, '') + pathname.replace(/\/$/, '') + search,
  );
  return one === other;
}

export const webhook: Service<{ url: string; token?: string }> = {
  label: 'Webhook',
  fields: [
    { name: 'url', label: 'Address', secret: true, check: WEB_ADDRESS },
    { name: 'token', label: 'Bearer token', secret: true, optional: true, check: TOKEN },
  ],
  // A program reads these, so each alert has a request of its own.
  fits: ({ alerts }) => alerts.length === 1,
  async send({ title, url: link, alerts }, { url: address, token }, gate) {
    const { id, type, message, at, sourceId, productId, price } = alerts[0]!;
    const { amount = null, currency = null, shop = null, previousAmount = null } = price ?? {};
    const alert = { id, type, title, message, url: link ?? null, at: new Date(at).toISOString() };
    const body = { ...alert, sourceId, productId, amount, currency, shop, previousAmount };
    const url = new URL(address);
    const receipt = await tryPost(gate, url, body, token ? { authorization: `Bearer ${token}` } : {});
    if (receipt.status < 300) return undefined;
    const target = [FOUND, SEE_OTHER].includes(receipt.status) && URL.parse(receipt.location ?? '', url.href);
    if (!target || isRespelling(url, target)) throw sendFailureOf(url, receipt, [GONE]);
    // Scripts answer so once they have acted, and so does a proxy that wants a login first.
    return `${url.host} answers with a redirect to ${target.host}, which Tidemark takes to mean that it has the alert`;
  },
};
