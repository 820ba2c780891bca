import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer, type SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { listenOnLoopback } from '../../src/listen.ts';

export interface Received {
  method: string;
  path: string;
  headers: Record<string, string>;
  bytes: number;
  body: Record<string, unknown>;
}

/** A loopback server that keeps what it is sent. Set `answer` to make it fail or wait. */
export async function startReceiver() {
  const received: Received[] = [];
  const listener = await listenOnLoopback(async (request) => {
    const { pathname, search } = new URL(request.url);
    const text = await request.text();
    received.push({
      method: request.method,
      path: pathname + search,
      headers: Object.fromEntries(request.headers),
      bytes: Buffer.byteLength(text),
      body: JSON.parse(text),
    });
    return receiver.answer(received.at(-1)!);
  });
  onTestFinished(listener.close);
  const receiver = {
    url: listener.url,
    received,
    messages: () => received.map(({ body }) => body.message),
    answer: (_request: Received): Response | Promise<Response> => new Response('ok'),
  };
  return receiver;
}

export const MAIL_PASSWORD = 'correct horse';

export async function startMailServer(options: SMTPServerOptions = {}) {
  const mails: (Email & { recipients: string[] })[] = [];
  const logins: (string | undefined)[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    logger: false,
    onAuth({ username, password }, _, done) {
      logins.push(username);
      done(password === MAIL_PASSWORD ? null : new Error(`${password} is wrong`), { user: username });
    },
    onData(stream, { envelope }, done) {
      void buffer(stream).then(async (raw) => {
        mails.push({
          ...(await PostalMime.parse(raw)),
          recipients: envelope.rcptTo.map(({ address }) => address),
        });
        return done();
      });
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up.
  server.on('error', () => {});
  const listening = server.listen(0, '127.0.0.1');
  await once(listening, 'listening');
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  const port = String((listening.address() as AddressInfo).port);
  const settings = { host: '127.0.0.1', port, to: 'me@home.example', user: 'me', password: MAIL_PASSWORD };
  return { mails, logins, settings };
}
