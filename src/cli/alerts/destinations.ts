import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import type { ServiceField } from '../../alerts/services/service.ts';
import { TidemarkError } from '../../error.ts';
import type {
  DestinationChanges,
  DestinationInput,
  DestinationView,
} from '../../tracker/alerts/destinations.ts';
import { wholeNumber } from '../arguments.ts';
import { withStore, withTracker } from '../data-access.ts';
import { columns, type CommonOptions, print } from '../output.ts';

const SETTINGS_HELP = 'NAME=VALUE; a value of - is read from standard input';

interface DestinationOptions extends CommonOptions {
  name?: string;
  topics?: string;
  on?: boolean;
  off?: boolean;
}

function describeDestinations(destinations: DestinationView[]): string {
  const rows = destinations.map(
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
  return columns(['Destination', 'Name', 'Service', 'Topics', 'Settings', 'Waiting', 'Last error'], rows);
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

async function changesOf(command: Command, pairs: string[]): Promise<DestinationChanges> {
  const { name, topics, on, off } = command.opts<DestinationOptions>();
  if (pairs.filter((pair) => /^\w+=-$/.test(pair)).length > 1) {
    throw new TidemarkError('invalid', 'Only one setting can be read from standard input.');
  }
  return {
    name,
    topics: topics?.split(',').map((topic) => topic.trim()) as DestinationChanges['topics'],
    enabled: off ? false : on,
    settings: pairs.length > 0 ? Object.fromEntries(await Promise.all(pairs.map(settingOf))) : undefined,
  };
}

async function add(service: string, pairs: string[], _: unknown, command: Command): Promise<void> {
  const input = { ...(await changesOf(command, pairs)), service: service.toLowerCase() } as DestinationInput;
  const destination = await withTracker(command, (tracker) => tracker.alerts.addDestination(input));
  const next = `To try it: tidemark channels test ${destination.id}`;
  print(command.optsWithGlobals(), destination, () => `${describeDestinations([destination])}\n\n${next}`);
}

async function edit(id: number, pairs: string[], _: unknown, command: Command): Promise<void> {
  const changes = await changesOf(command, pairs);
  const destination = await withTracker(command, (tracker) => tracker.alerts.updateDestination(id, changes));
  print(command.optsWithGlobals(), destination, () => describeDestinations([destination]));
}

async function list(_: unknown, command: Command): Promise<void> {
  const { destinationViews } = await import('../../tracker/alerts/destinations.ts');
  print(command.optsWithGlobals(), await withStore(command, destinationViews), describeDestinations);
}

async function test(id: number, _: unknown, command: Command): Promise<void> {
  const outcome = await withTracker(command, (tracker) => tracker.alerts.testDestination(id));
  print(command.optsWithGlobals(), { id, outcome }, () => outcome);
}

async function remove(id: number, _: unknown, command: Command): Promise<void> {
  await withTracker(command, (tracker) => tracker.alerts.removeDestination(id));
  print(command.optsWithGlobals(), { id, removed: true }, () => `Destination ${id} is removed.`);
}

function describeField({ name, optional, choices, default: usual }: ServiceField): string {
  const setting = `${name}=${choices?.join('|') ?? usual ?? '…'}`;
  return optional || usual ? `[${setting}]` : setting;
}

async function services(_: unknown, command: Command): Promise<void> {
  const { serviceForms } = await import('../../alerts/services/index.ts');
  const forms = serviceForms();
  const rows = forms.map(({ name, fields }) => [name, fields.map(describeField).join(' ')]);
  print(command.optsWithGlobals(), forms, () => columns(['Service', 'Settings'], rows));
}

function withDestinationOptions(command: Command): Command {
  return command
    .argument('[setting...]', SETTINGS_HELP)
    .option('--name <name>', 'what to call it')
    .option(
      '--topics <list>',
      'which alerts it gets, of rules,programmes,trouble,repairs (default: all but repairs)',
    );
}

export function addDestinationCommands(destinations: Command): void {
  const withId = (name: string): Command =>
    destinations.command(name).argument('<id>', 'destination id', wholeNumber);
  destinations.command('list', { isDefault: true }).description('list the destinations').action(list);
  destinations.command('services').description('list the services, with their settings').action(services);
  withDestinationOptions(destinations.command('add').argument('<service>'))
    .description('add a destination, as in: channels add ntfy topic=my-secret-topic')
    .action(add);
  withDestinationOptions(withId('edit'))
    .description('change a destination')
    .option('--off', 'send nothing to it')
    .option('--on', 'send to it again')
    .action(edit);
  withId('test').description('send a test message').action(test);
  withId('remove').description('remove a destination').action(remove);
}
