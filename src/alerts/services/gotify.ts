// https://gotify.net/docs/msgextras
import { post, TOKEN, under, WEB_ADDRESS } from './post.ts';
import { joinLines, type Service } from './service.ts';

const PRIORITY = { usual: 5, urgent: 8 };

export const gotify: Service<{ server: string; token: string }> = {
  label: 'Gotify',
  fields: [
    { name: 'server', label: 'Server', check: WEB_ADDRESS },
    { name: 'token', label: 'Application token', secret: true, check: TOKEN },
  ],
  fits: () => true,
  send({ title, text, url, isUrgent }, { server, token }, gate) {
    const extras = {
      'client::display': { contentType: 'text/plain' },
      'client::notification': url && { click: { url } },
    };
    const priority = isUrgent ? PRIORITY.urgent : PRIORITY.usual;
    // Only the Android client follows `click`, so the address is in the text too.
    const body = { title, message: joinLines(text, url), priority, extras };
    return post(gate, under(server, 'message'), body, { headers: { 'x-gotify-key': token } });
  },
};
