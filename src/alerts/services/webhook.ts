import { post, TOKEN, WEB_ADDRESS } from './post.ts';
import type { Service } from './service.ts';

export const webhook: Service<{ url: string; token?: string }> = {
  label: 'Webhook',
  fields: [
    { name: 'url', label: 'Address', secret: true, check: WEB_ADDRESS },
    { name: 'token', label: 'Bearer token', secret: true, optional: true, check: TOKEN },
  ],
  // A program reads these, so each alert has a request of its own.
  fits: ({ alerts }) => alerts.length === 1,
  send({ title, url, alerts }, settings, gate) {
    const { id, type, message, at, sourceId, productId } = alerts[0]!;
    const body = {
      id,
      type,
      title,
      message,
      url: url ?? null,
      at: new Date(at).toISOString(),
      sourceId,
      productId,
    };
    return post(
      gate,
      new URL(settings.url),
      body,
      settings.token ? { authorization: `Bearer ${settings.token}` } : {},
    );
  },
};
