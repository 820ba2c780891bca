import { type Command, InvalidArgumentError, Option } from 'commander';
import type { SentField } from '../../reader/page/forms.ts';
import type { GuideOptions } from '../../store/guide/options.ts';
import { wholeNumber } from '../arguments.ts';

export interface GuideFlags {
  channel?: string[];
  allChannels?: boolean;
  days?: number;
  values?: SentField[];
  form?: SentField[];
  method?: 'get' | 'post';
  details?: boolean;
  detailPattern?: string;
}

function pairs(text: string, earlier: SentField[] = []): SentField[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as name=value.');
  return [...earlier, { name: text.slice(0, at), value: text.slice(at + 1) }];
}

export function withGuideFlags(command: Command): Command {
  return command
    .option(
      '--channel <name>',
      'for a guide: track this channel of the site; repeatable',
      (name, earlier?: string[]) => [...(earlier ?? []), name],
    )
    .addOption(
      new Option('--all-channels', 'for a guide: track every channel of the site').conflicts('channel'),
    )
    .option('--days <count>', 'for a guide: how many days to fetch (default: 7)', wholeNumber)
    .option('--values <name=a,b>', 'for a guide: the values to put in place of {name}; repeatable', pairs)
    .option('--form <field=value>', 'for a guide: fill in this field of the page’s form; repeatable', pairs)
    .addOption(
      new Option('--method <method>', 'for a guide: send the fields straight to the address').choices([
        'get',
        'post',
      ]),
    )
    .option('--detail-pattern <address>', 'for a guide: where javascript:show(123) leads, with {1} for 123')
    .option('--details', 'for a guide: fetch the programmes’ own pages (the default)')
    .option('--no-details', 'for a guide: do not fetch the programmes’ own pages');
}

/** The options that the flags give, over those that the source had. Undefined when no flag was given. */
export function guideOptionsOf(flags: GuideFlags, before: GuideOptions = {}): GuideOptions | undefined {
  const { days, values, form: fields, method, details, detailPattern } = flags;
  const channels = flags.allChannels ? 'all' : flags.channel;
  if ([channels, days, values, fields, method, details, detailPattern].every((flag) => flag === undefined))
    return undefined;
  const lists = values?.map(({ name, value }) => ({
    name,
    values: value.split(',').filter((each) => each.trim()),
  }));
  const form = { method: method ?? before.form?.method, fields: fields ?? before.form?.fields ?? [] };
  return {
    channels,
    pages: before.pages,
    siteZone: before.siteZone,
    days: days ?? before.days,
    lists: lists ?? before.lists,
    form: form.method || form.fields.length > 0 ? form : undefined,
    details: details ?? before.details,
    detailPattern: detailPattern ?? before.detailPattern,
  };
}
