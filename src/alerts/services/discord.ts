// https://discord.com/developers/docs/resources/webhook#execute-webhook
import { post, WEB_ADDRESS } from './post.ts';
import { joinLines, type Message, type Service } from './service.ts';

const MOST_CHARACTERS = 2000;
const SUPPRESS_EMBEDS = 1 << 2;
/** Discord bans for a while whoever keeps using a webhook that is deleted, or a wrong token. */
const FINAL_STATUSES = [401, 404];
const MARKUP = /[\\*_~`|<>[\]@]|^[-#]/gm;

/** Discord always reads Markdown. An address in angle brackets is a link, whatever signs it holds. */
function contentOf({ title, text, url, alerts }: Message): string {
  const links = new Set([url, ...alerts.map((alert) => alert.url)]);
  const lines = joinLines(text, url)
    .split('\n')
    .map((line) => (links.has(line) ? `<${line}>` : line.replace(MARKUP, '\\$&')));
  return [`**${title}**`, ...lines].join('\n');
}

export const discord: Service<{ url: string }> = {
  label: 'Discord',
  fields: [{ name: 'url', label: 'Webhook address', secret: true, check: WEB_ADDRESS }],
  fits: (message) => contentOf(message).length <= MOST_CHARACTERS,
  send(message, settings, gate) {
    const url = new URL(settings.url);
    // Otherwise Discord answers before it knows whether the message was saved.
    url.searchParams.set('wait', 'true');
    const body = { content: contentOf(message), allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
    return post(gate, url, body, { finalStatuses: FINAL_STATUSES });
  },
};
