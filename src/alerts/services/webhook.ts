import { tryPost, sendFailureOf, TOKEN, WEB_ADDRESS } from './post.ts';
import type { Service } from './service.ts';

const FOUND = 302;
const SEE_OTHER = 303;
const GONE = 410;

const LOGIN = /(?<![a-z])(?:(?:service)?(?:log|sign)[-_]?[io]n|o?auth|authorize|sso|saml|oidc)(?![a-z])/i;

/** Whether a redirect shows that the request was not looked at: it asks for https, www, a last slash or a login. */
function wasNotLookedAt(url: URL, target: URL): boolean {
  const [asked, given] = [url, target].map(
    ({ hostname, pathname }) => hostname.replace(/^www\./, '') + pathname.replace(/\/$/, ''),
  );
  if (asked === given) return url.search === target.search || url.origin !== target.origin;
  const isUpgrade = url.hostname === target.hostname && url.protocol !== target.protocol;
  return isUpgrade || LOGIN.test((url.host === target.host ? '' : target.host) + target.pathname);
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
    if (!target || wasNotLookedAt(url, target)) throw sendFailureOf(url, receipt, [GONE]);
    // Scripts answer so once they have acted, but so may a login under a name that is not known here.
    return `${url.host} answers with a redirect to ${target.host}, which Tidemark takes to mean that it has the alert`;
  },
};
