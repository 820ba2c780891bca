import type { NodemailerError, SMTPTransportOptions } from 'nodemailer';
import { type Field, linesOf, SendFailure, type Service } from './service.ts';

const IMPLICIT_TLS_PORT = 465;
const HIGHEST_PORT = 65_535;
const TIMEOUT_MS = 30_000;
const FIRST_PERMANENT_CODE = 500;

type EmailSettings = Record<'host' | 'port' | 'security' | 'to', string> &
  Partial<Record<'user' | 'password' | 'from', string>>;

function isMailAddress(text: string): boolean {
  return /^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(text);
}

function recipientsOf(list: string): string[] {
  return list.split(/[\s,;]+/).filter(Boolean);
}

const FIELDS: Field[] = [
  {
    name: 'to',
    label: 'To',
    check: {
      test: (list) => list.includes('@') && recipientsOf(list).every(isMailAddress),
      expected: 'email addresses with commas between them',
    },
  },
  {
    name: 'from',
    label: 'From',
    optional: true,
    hint: 'If left empty: the user name if that is an address, or else the first recipient.',
    check: { test: isMailAddress, expected: 'one email address' },
  },
  {
    name: 'host',
    label: 'SMTP server',
    check: {
      test: (host) => /^(?:[\w.-]+|[\da-f]*::?[\da-f]*:[\da-f:]*)$/i.test(host),
      expected: 'a name such as smtp.example.com',
    },
  },
  {
    name: 'port',
    label: 'Port',
    default: '587',
    check: {
      test: (port) => /^[1-9]\d*$/.test(port) && Number(port) <= HIGHEST_PORT,
      expected: 'a number such as 587',
    },
  },
  { name: 'security', label: 'Encryption', default: 'auto', choices: ['auto', 'tls', 'none'] },
  { name: 'user', label: 'User name', optional: true, hint: 'If left empty: the From address.' },
  { name: 'password', label: 'Password', secret: true, optional: true },
];

/** Nothing is sent in the clear unless the user chose that. */
function transportOf(settings: EmailSettings, sender: string): SMTPTransportOptions {
  const { host, port, security, user = sender, password } = settings;
  return {
    host,
    port: Number(port),
    secure: security === 'tls' || (security === 'auto' && Number(port) === IMPLICIT_TLS_PORT),
    requireTLS: security !== 'none',
    ignoreTLS: security === 'none',
    auth: password ? { user, pass: password } : undefined,
    connectionTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  };
}

function failureOf(host: string, { code, message, responseCode = 0 }: NodemailerError): SendFailure {
  const isRefusal = code === 'EMESSAGE' && responseCode >= FIRST_PERMANENT_CODE;
  return new SendFailure(`${host} did not take the email: ${message}`, { isRefusal });
}

export const email: Service<EmailSettings> = {
  label: 'Email',
  fields: FIELDS,
  fits: () => true,
  async send({ title, text, url, alerts }, settings) {
    const { createTransport } = await import('nodemailer');
    const to = recipientsOf(settings.to);
    const address = [settings.from, settings.user, ...to].find((given) => isMailAddress(given ?? ''))!;
    await createTransport(transportOf(settings, address))
      .sendMail({
        from: { name: 'Tidemark', address },
        to,
        // Mail programs decode what follows "=?" (RFC 2047), and nodemailer passes it through.
        subject: alerts.length === 1 ? text.replaceAll('=?', '= ?') : title,
        text: linesOf(text, url),
        // RFC 3834: keeps out-of-office replies away.
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
      .catch((error: NodemailerError) => {
        throw failureOf(settings.host, error);
      });
  },
};
