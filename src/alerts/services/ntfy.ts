// https://docs.ntfy.sh/publish/#publish-as-json
import { post, TOKEN, under, WEB_ADDRESS } from './post.ts';
import type { Service } from './service.ts';

/** A longer message becomes an attachment. The whole request may be twice this. */
const MESSAGE_BYTES = 4096;
const PRIORITY = { usual: 3, urgent: 4 };

export const ntfy: Service<{ server: string; topic: string; token?: string }> = {
  label: 'ntfy',
  fields: [
    { name: 'server', label: 'Server', default: 'https://ntfy.sh', check: WEB_ADDRESS },
    {
      name: 'topic',
      label: 'Topic',
      secret: true,
      hint: 'Anyone who knows a public topic can read it, so make it hard to guess.',
      check: { test: (topic) => /^[\w-]{1,64}$/.test(topic), expected: 'up to 64 letters, digits, - and _' },
    },
    { name: 'token', label: 'Access token', secret: true, optional: true, check: TOKEN },
  ],
  fits: ({ text }) => Buffer.byteLength(JSON.stringify(text)) < MESSAGE_BYTES,
  send: ({ title, text, url, isUrgent }, { server, topic, token }, gate) =>
    post(
      gate,
      under(server, ''),
      { topic, title, message: text, priority: isUrgent ? PRIORITY.urgent : PRIORITY.usual, click: url },
      { headers: token ? { authorization: `Bearer ${token}` } : {} },
    ),
};
