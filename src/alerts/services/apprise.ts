// https://github.com/caronc/apprise-api#api-details
import { tryPost, sendFailureOf, under, WEB_ADDRESS } from './post.ts';
import { joinLines, SendFailure, type Service } from './service.ts';

const NOBODY_TO_NOTIFY = 204;
const SOME_FAILED = 424;
/** Apprise cuts a message to fit each service, so a longer one could lose its last alerts. */
const MOST_ALERTS = 1;

type AppriseSettings = { server: string } & Partial<Record<'url' | 'key' | 'tag', string>>;

export const apprise: Service<AppriseSettings> = {
  label: 'Apprise',
  fields: [
    {
      name: 'server',
      label: 'Server',
      secret: true,
      hint: 'The address of your Apprise API, such as http://localhost:8000.',
      check: WEB_ADDRESS,
    },
    {
      name: 'url',
      label: 'Apprise address',
      secret: true,
      optional: true,
      hint: 'Such as pover://user@token. Add a destination for each.',
      check: {
        test: (url) => /^[a-z\d]+:\/\//i.test(url) && !/[\s,]+[a-z\d]+:\/\//i.test(url),
        expected: 'one address such as pover://user@token',
      },
    },
    {
      name: 'key',
      label: 'Configuration key',
      secret: true,
      optional: true,
      hint: 'With no Apprise address, alerts go to those that the server keeps under this key.',
      check: { test: (key) => /^[\w-]{1,128}$/.test(key), expected: 'up to 128 letters, digits, - and _' },
    },
    { name: 'tag', label: 'Tag', optional: true, hint: 'Chooses among the addresses of that key.' },
  ],
  fits: ({ alerts }) => alerts.length <= MOST_ALERTS,
  async send({ title, text, url: link, isUrgent }, { server, url: urls, key, tag }, gate) {
    const url = under(server, urls || !key ? 'notify/' : `notify/${key}`);
    const content = {
      title,
      body: joinLines(text, link),
      type: isUrgent ? 'warning' : 'info',
      format: 'text',
    };
    const receipt = await tryPost(gate, url, urls ? { ...content, urls } : { ...content, tag });
    if (receipt.status === NOBODY_TO_NOTIFY)
      throw new SendFailure(`${url.host} knows no such Apprise address or key`);
    // Which of several failed is not said, and trying again would repeat the alert at the others.
    if (receipt.status === SOME_FAILED && !urls)
      throw new SendFailure(`${url.host} could not reach all of its addresses`, { fault: 'message' });
    if (receipt.status >= 300) throw sendFailureOf(url, receipt);
  },
};
