import { domainToASCII } from 'node:url';
import type { NodemailerError, SMTPTransportOptions } from 'nodemailer';
import type { Gate } from '../../fetch/gate.ts';
import { type ServiceField, joinLines, SendFailure, type Service } from './service.ts';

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

/** Nodemailer tells of a recipient as it spelled it to the server. */
function spellingOf(address: string): string {
  return address.toLowerCase().replace(/(?<=@).*/, (domain) => domainToASCII(domain));
}

const FIELDS: ServiceField[] = [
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
function transportOf(settings: EmailSettings, sender: string, gate: Gate): SMTPTransportOptions {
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
    getSocket: (_, done) =>
      void gate
        .tunnelTo(host, Number(port))
        .then((connection) => done(null, connection ? { connection } : {}), done),
  };
}

function isPermanent({ responseCode = 0 }: NodemailerError): boolean {
  return responseCode >= FIRST_PERMANENT_CODE;
}

/** The server may take a mail for some of its recipients, and turn down others for now or for good. */
function rejection(host: string, errors: NodemailerError[], reached: string[]): SendFailure {
  const reasons = errors.map(({ recipient, response }) => `${recipient} (${response})`).join(', ');
  const isFinal = errors.every(isPermanent);
  const fault = isFinal ? 'message' : reached.length > 0 ? 'refusal' : undefined;
  return new SendFailure(`${host} did not take the email for ${reasons}`, { fault, reached });
}

function failureOf(host: string, error: NodemailerError): SendFailure {
  const { code, message, rejectedErrors } = error;
  if (rejectedErrors?.length) return rejection(host, rejectedErrors, []);
  // Trying a wrong password again and again can lock the account.
  const fault = code === 'EAUTH' ? 'settings' : code === 'EMESSAGE' ? 'refusal' : undefined;
  return new SendFailure(`${host} did not take the email: ${message}`, isPermanent(error) ? { fault } : {});
}

export const email: Service<EmailSettings> = {
  label: 'Email',
  fields: FIELDS,
  fits: () => true,
  async send({ title, text, url, alerts, reached }, settings, gate) {
    const to = recipientsOf(settings.to);
    const pending = to.filter((recipient) => !reached.includes(recipient));
    if (pending.length === 0) return;
    const { createTransport } = await import('nodemailer');
    const address = [settings.from, settings.user, ...to].find((given) => isMailAddress(given ?? ''))!;
    const { rejectedErrors = [] } = await createTransport(transportOf(settings, address, gate))
      .sendMail({
        from: { name: 'Tidemark', address },
        to,
        envelope: { from: address, to: pending },
        // Mail programs decode what follows "=?" (RFC 2047), and nodemailer passes it through.
        subject: alerts.length === 1 ? text.replaceAll('=?', '= ?') : title,
        text: joinLines(text, url),
        // RFC 3834: keeps out-of-office replies away.
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
      .catch((error: NodemailerError) => {
        throw failureOf(settings.host, error);
      });
    if (rejectedErrors.length === 0) return;
    const rejected = new Set(rejectedErrors.map(({ recipient }) => spellingOf(recipient!)));
    throw rejection(
      settings.host,
      rejectedErrors,
      pending.filter((one) => !rejected.has(spellingOf(one))),
    );
  },
};
