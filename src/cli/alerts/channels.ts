import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import type { Field } from '../../alerts/services/service.ts';
import { TidemarkError } from '../../error.ts';
import type { ChannelChanges, ChannelInput, ChannelView } from '../../tracker/alerts/channels.ts';
import { wholeNumber, withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, print } from '../output.ts';

const SETTINGS_HELP = 'NAME=VALUE; a value of - is read from standard input';

interface ChannelOptions extends CommonOptions {
  name?: string;
  topics?: string;
  on?: boolean;
  off?: boolean;
}

function describeChannels(channels: ChannelView[]): string {
  const rows = channels.map(
    ({ id, name, service, enabled, topics, settings, secretsSet, waiting, error }) => [
      id,
      name,
      service,
      enabled ? topics.join(',') : 'off',
      [...Object.entries(settings), ...secretsSet.map((secret) => [secret, '•••'])]
        .map((pair) => pair.join('='))
        .join(' '),
      waiting || '',
      error,
    ],
  );
  return columns(['Channel', 'Name', 'Service', 'Topics', 'Settings', 'Waiting', 'Last error'], rows);
}

async function settingOf(pair: string): Promise<[string, string]> {
  const [, name, value] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined || value === undefined) {
    throw new TidemarkError(
      'invalid',
      'Write each setting as NAME=VALUE; "tidemark channels services" lists them.',
    );
  }
  return [name, value === '-' ? (await text(process.stdin)).replace(/[\r\n]+$/, '') : value];
}

async function changesOf(command: Command, pairs: string[]): Promise<ChannelChanges> {
  const { name, topics, on, off } = command.opts<ChannelOptions>();
  if (pairs.filter((pair) => /^\w+=-$/.test(pair)).length > 1) {
    throw new TidemarkError('invalid', 'Only one setting can be read from standard input.');
  }
  return {
    name,
    topics: topics?.split(',').map((topic) => topic.trim()) as ChannelChanges['topics'],
    enabled: off ? false : on,
    settings: pairs.length > 0 ? Object.fromEntries(await Promise.all(pairs.map(settingOf))) : undefined,
  };
}

async function add(service: string, pairs: string[], _: unknown, command: Command): Promise<void> {
  const input = { ...(await changesOf(command, pairs)), service: service.toLowerCase() } as ChannelInput;
  const channel = await withTracker(command, (tracker) => tracker.alerts.addChannel(input));
  const next = `To try it: tidemark channels test ${channel.id}`;
  print(command.optsWithGlobals(), channel, () => `${describeChannels([channel])}\n\n${next}`);
}

async function edit(id: number, pairs: string[], _: unknown, command: Command): Promise<void> {
  const changes = await changesOf(command, pairs);
  const channel = await withTracker(command, (tracker) => tracker.alerts.updateChannel(id, changes));
  print(command.optsWithGlobals(), channel, () => describeChannels([channel]));
}

async function list(_: unknown, command: Command): Promise<void> {
  const { channelViews } = await import('../../tracker/alerts/channels.ts');
  print(command.optsWithGlobals(), await withStore(command, channelViews), describeChannels);
}

async function test(id: number, _: unknown, command: Command): Promise<void> {
  const outcome = await withTracker(command, (tracker) => tracker.alerts.testChannel(id));
  print(command.optsWithGlobals(), { id, outcome }, () => outcome);
}

async function remove(id: number, _: unknown, command: Command): Promise<void> {
  await withTracker(command, (tracker) => tracker.alerts.removeChannel(id));
  print(command.optsWithGlobals(), { id, removed: true }, () => `Channel ${id} is removed.`);
}

function describeField({ name, optional, choices, default: usual }: Field): string {
  const setting = `${name}=${choices?.join('|') ?? usual ?? '…'}`;
  return optional || usual ? `[${setting}]` : setting;
}

async function services(_: unknown, command: Command): Promise<void> {
  const { serviceForms } = await import('../../alerts/services/index.ts');
  const forms = serviceForms();
  const rows = forms.map(({ name, fields }) => [name, fields.map(describeField).join(' ')]);
  print(command.optsWithGlobals(), forms, () => columns(['Service', 'Settings'], rows));
}

function withChannelOptions(command: Command): Command {
  return command
    .argument('[setting...]', SETTINGS_HELP)
    .option('--name <name>', 'what to call it')
    .option(
      '--topics <list>',
      'which alerts it gets, of rules,programmes,trouble,repairs (default: all but repairs)',
    );
}

export function addChannelCommands(channels: Command): void {
  const withId = (name: string): Command =>
    channels.command(name).argument('<id>', 'channel id', wholeNumber);
  channels.command('list', { isDefault: true }).description('list the channels').action(list);
  channels.command('services').description('list the services, with their settings').action(services);
  withChannelOptions(channels.command('add').argument('<service>'))
    .description('add a channel, as in: channels add ntfy topic=my-secret-topic')
    .action(add);
  withChannelOptions(withId('edit'))
    .description('change a channel')
    .option('--off', 'send nothing to it')
    .option('--on', 'send to it again')
    .action(edit);
  withId('test').description('send a test message').action(test);
  withId('remove').description('remove a channel').action(remove);
}
