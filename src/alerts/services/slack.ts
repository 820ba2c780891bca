// https://api.slack.com/docs/message-formatting
import { post, WEB_ADDRESS } from './post.ts';
import { joinLines, type Message, type Service } from './service.ts';

/** Slack splits a longer message. */
const MOST_CHARACTERS = 4000;
/** The webhook is revoked or deleted, or its Slack channel is archived. */
const FINAL_STATUSES = [403, 404, 410];

/** Mentions and labelled links are written with these three signs. */
function textOf({ title, text, url }: Message): string {
  return joinLines(title, text, url).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export const slack: Service<{ url: string }> = {
  label: 'Slack',
  fields: [{ name: 'url', label: 'Webhook address', secret: true, check: WEB_ADDRESS }],
  fits: (message) => textOf(message).length <= MOST_CHARACTERS,
  send(message, { url }, gate) {
    const body = { text: textOf(message), mrkdwn: false, unfurl_links: false, unfurl_media: false };
    return post(gate, new URL(url), body, { finalStatuses: FINAL_STATUSES });
  },
};
