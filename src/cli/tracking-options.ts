import { type Command, InvalidArgumentError, Option } from 'commander';
import parseDuration from 'parse-duration';
import type { SourceInput } from '../tracker/sources/input.ts';
import { wholeNumber } from './arguments.ts';
import { type GuideFlags, withGuideFlags } from './guide/source-options.ts';
import type { CommonOptions } from './output.ts';
import { requestChoicesOf, type RequestFlags, withRequestFlags } from './request-options.ts';

export interface TrackingOptions extends CommonOptions, GuideFlags, RequestFlags {
  every?: number;
  at?: string[];
  pages?: number;
  title?: string;
}

function seconds(text: string): number {
  const duration = /\d\s*[a-z]/i.test(text) ? parseDuration(text, 's') : null;
  if (!duration) throw new InvalidArgumentError('Write it with its unit, as 30m, 6h or 1d.');
  return Math.round(duration);
}

function timesOfDay(text: string): string[] {
  return text.split(',');
}

export function withTrackingOptions(command: Command): Command {
  return withRequestFlags(withGuideFlags(command))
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
    .option('--title <title>', 'what to call it');
}

export function choicesOf(options: TrackingOptions): Omit<SourceInput, 'url'> {
  const { title, every, at, pages } = options;
  return { title, everySeconds: every, times: at, maxPages: pages, ...requestChoicesOf(options) };
}
