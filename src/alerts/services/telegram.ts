// https://core.telegram.org/bots/api#sendmessage
import { tryPost, sendFailureOf, readFailure, under, WEB_ADDRESS } from './post.ts';
import { joinLines, type Message, SendFailure, type Service } from './service.ts';

const MOST_CHARACTERS = 4096;

function textOf({ title, text, url }: Message): string {
  return joinLines(title, text, url);
}

export const telegram: Service<{ token: string; chat: string; server: string }> = {
  label: 'Telegram',
  fields: [
    {
      name: 'token',
      label: 'Bot token',
      secret: true,
      hint: '@BotFather gives it when you make a bot.',
      check: {
        test: (token) => /^\d+:[\w-]+$/.test(token),
        expected: 'digits, a colon and then letters and digits',
      },
    },
    {
      name: 'chat',
      label: 'Chat id',
      hint: 'Write to the bot first, since it cannot start a chat.',
      check: {
        test: (chat) => /^(?:-?\d+|@\w+)$/.test(chat),
        expected: 'a number, or the @name of a public chat',
      },
    },
    { name: 'server', label: 'Server', default: 'https://api.telegram.org', check: WEB_ADDRESS },
  ],
  fits: (message) => textOf(message).length <= MOST_CHARACTERS,
  async send(message, { token, chat, server }, gate) {
    const url = under(server, `bot${token}/sendMessage`);
    // With no `parse_mode`, the text is shown as it is.
    const body = { chat_id: chat, text: textOf(message), link_preview_options: { is_disabled: true } };
    const receipt = await tryPost(gate, url, body);
    if (receipt.status < 300) return;
    // A group that becomes a supergroup gets a new id.
    const movedTo = readFailure(receipt.text).parameters?.migrate_to_chat_id;
    if (movedTo === undefined) throw sendFailureOf(url, receipt);
    throw new SendFailure(`The chat has moved to ${movedTo}`, { moved: { chat: String(movedTo) } });
  },
};
