import { type Command, InvalidArgumentError, Option } from 'commander';
import parseDuration from 'parse-duration';
import type { SourceInput } from '../tracker/sources/input.ts';
import { wholeNumber } from './data-access.ts';
import { type GuideFlags, withGuideFlags } from './guide/source-options.ts';
import type { CommonOptions } from './output.ts';

export interface TrackingOptions extends CommonOptions, GuideFlags {
  every?: number;
  at?: string[];
  pages?: number;
  title?: string;
  header?: Record<string, string>;
  body?: string;
  user?: { user: string; password: string };
  browser?: boolean;
  encoding?: string;
  language?: string;
}

function seconds(text: string): number {
  const duration = /\d\s*[a-z]/i.test(text) ? parseDuration(text, 's') : null;
  if (!duration) throw new InvalidArgumentError('Write it with its unit, as 30m, 6h or 1d.');
  return Math.round(duration);
}

function timesOfDay(text: string): string[] {
  return text.split(',').map((time) => time.trim().padStart('00:00'.length, '0'));
}

function splitAtColon(text: string): [string, string] {
  const [name = '', ...rest] = text.split(':');
  return [name, rest.join(':')];
}

function header(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name, value] = splitAtColon(text);
  return { ...earlier, [name.trim()]: value.trim() };
}

function login(text: string): TrackingOptions['user'] {
  const [user, password] = splitAtColon(text);
  return { user, password };
}

export function withTrackingOptions(command: Command): Command {
  return withGuideFlags(command)
    .option('--every <interval>', 'how often to check, such as 30m, 6h or 1d', seconds)
    .addOption(
      new Option('--at <times>', 'times of day to check at, such as 08:00,20:30')
        .argParser(timesOfDay)
        .conflicts('every'),
    )
    .option(
      '--pages <count>',
      'at most how many pages of a list to read (default: all, up to 100)',
      wholeNumber,
    )
    .option('--title <title>', 'what to call it')
    .option('--header <name: value>', 'send this header; may be repeated', header)
    .option('--body <text>', 'POST these form fields, or this JSON')
    .option('--user <name:password>', 'log in with basic authentication', login)
    .option('--encoding <name>', 'read the page in this encoding, such as windows-1251')
    .option('--language <tag>', "ask for the page in this language, such as de-AT (default: this machine's)")
    .option('--browser', 'always load the page in a browser')
    .option('--no-browser', 'never load the page in a browser');
}

export function choicesOf(options: TrackingOptions): Omit<SourceInput, 'url'> {
  const { title, every, at, pages, browser, header: headers, body, user, encoding, language } = options;
  const request = (headers ?? body ?? user) === undefined ? undefined : { headers, body, login: user };
  return {
    title,
    everySeconds: every,
    times: at,
    maxPages: pages,
    rendered: browser,
    request,
    encoding,
    language,
  };
}
