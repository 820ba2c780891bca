import type { Command } from 'commander';
import type { SourceInput } from '../tracker/sources/input.ts';

export interface RequestFlags {
  header?: Record<string, string>;
  body?: string;
  user?: { user: string; password: string };
  browser?: boolean;
  encoding?: string;
  language?: string;
}

function splitAtColon(text: string): [string, string] {
  const [name = '', ...rest] = text.split(':');
  return [name, rest.join(':')];
}

function header(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name, value] = splitAtColon(text);
  return { ...earlier, [name.trim()]: value.trim() };
}

function login(text: string): RequestFlags['user'] {
  const [user, password] = splitAtColon(text);
  return { user, password };
}

/** How a page is asked for, by every command that takes an address. */
export function withRequestFlags(command: Command): Command {
  return command
    .option('--header <name: value>', 'send this header; may be repeated', header)
    .option('--body <text>', 'POST these form fields, or this JSON')
    .option('--user <name:password>', 'log in with basic authentication', login)
    .option('--encoding <name>', 'read the page in this encoding, such as windows-1251')
    .option('--language <tag>', "ask for the page in this language, such as de-AT (default: this machine's)")
    .option('--browser', 'always load the page in a browser')
    .option('--no-browser', 'never load the page in a browser');
}

export function requestChoicesOf(
  flags: RequestFlags,
): Pick<SourceInput, 'request' | 'rendered' | 'encoding' | 'language'> {
  const { browser, header: headers, body, user, encoding, language } = flags;
  const request = (headers ?? body ?? user) === undefined ? undefined : { headers, body, login: user };
  return { rendered: browser, request, encoding, language };
}
