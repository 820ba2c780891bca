import { z } from 'zod';
import { TOPICS } from '../../alerts/alert.ts';
import { SERVICE_NAMES, serviceOf } from '../../alerts/services/index.ts';
import { TidemarkError } from '../../error.ts';
import type { Destination } from '../../store/destinations.ts';
import { alertOf } from '../../store/alerts.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { changedSettings, secretsOf, storedSettings, whySecretsAreLocked } from './destination-settings.ts';
import { messageOf } from './messages.ts';
import { clearFailures } from './send-results.ts';
import { isRemote, send } from './send.ts';

const TEST_MESSAGE = 'This is a test from Tidemark. Your alerts will arrive here.';

/** Settings that are left out stay as they are, and an empty one is cleared. */
export const destinationChanges = z
  .object({
    name: z.string().trim().min(1, 'A destination needs a name.').max(100),
    topics: z
      .enum(TOPICS, `The topics are: ${TOPICS.join(', ')}.`)
      .array()
      .min(1, 'A destination needs at least one topic.'),
    enabled: z.boolean(),
    settings: z.record(z.string(), z.string().max(2000)),
  })
  .partial();

export const destinationInput = destinationChanges.extend({
  service: z.enum(SERVICE_NAMES, `The services are: ${SERVICE_NAMES.join(', ')}.`),
});

export type DestinationChanges = z.infer<typeof destinationChanges>;
export type DestinationInput = z.infer<typeof destinationInput>;

/** A destination as it may be shown. */
export interface DestinationView extends Omit<
  Destination,
  'secrets' | 'failures' | 'failingSince' | 'warningId'
> {
  /** The names of the secret settings that have a value. */
  secretsSet: string[];
  /** How many alerts are in its outbox. */
  waiting: number;
}

function viewOf(store: Store, destination: Destination): DestinationView {
  const { id, service, name, topics, enabled, settings, retryAt } = destination;
  const secrets = secretsOf(store, destination);
  return {
    id,
    service,
    name,
    topics,
    enabled,
    settings,
    retryAt,
    error: secrets ? destination.error : whySecretsAreLocked(store, destination),
    secretsSet: Object.keys(secrets ?? {}),
    waiting: store.outbox.count(destination.id),
  };
}

export function destinationViews(store: Store): DestinationView[] {
  return store.destinations.all().map((destination) => viewOf(store, destination));
}

export function addDestination({ store }: Context, given: DestinationInput): DestinationView {
  const { service, name, topics, enabled = true, settings = {} } = validated(destinationInput, given);
  const id = store.destinations.add({
    service,
    name: name ?? serviceOf(service).label,
    // A repair needs nothing of the user, so it is told in the inbox alone unless asked for.
    topics: topics ?? TOPICS.filter((topic) => topic !== 'repairs'),
    enabled,
    ...storedSettings(store, service, settings),
  });
  return viewOf(store, store.destinations.get(id));
}

function retryAtOnce(store: Store, id: number): void {
  clearFailures(store, store.destinations.get(id));
  store.outbox.reinstate(id);
}

/** A destination that is off gets no new alerts. Those that were waiting are sent once it is on again. */
export function updateDestination(
  { store }: Context,
  id: number,
  given: DestinationChanges,
): DestinationView {
  return store.transaction(() => {
    const old = store.destinations.get(id);
    const {
      name = old.name,
      topics = old.topics,
      enabled = old.enabled,
      settings,
    } = validated(destinationChanges, given);
    if (!isRemote(old) && Object.keys(settings ?? {}).length > 0) {
      throw new TidemarkError('invalid', 'The desktop destination has no settings.');
    }
    const stored = settings && isRemote(old) ? changedSettings(store, old, settings) : undefined;
    store.destinations.update({ ...old, name, topics, enabled, ...stored });
    retryAtOnce(store, id);
    return viewOf(store, store.destinations.get(id));
  });
}

/** Sends a test at once, quiet hours or not, and gives a sentence on what became of it. */
export async function testDestination(context: Context, id: number): Promise<string> {
  const { store, now } = context;
  const destination = store.destinations.get(id);
  const test = {
    sourceId: null,
    productId: null,
    buildId: null,
    type: 'test',
    message: TEST_MESSAGE,
    url: null,
    price: null,
    at: now(),
  } as const;
  if (!isRemote(destination)) {
    retryAtOnce(store, id);
    store.outbox.add(id, store.alerts.raise(test)!);
    return 'If the desktop app is running, it shows the test in a few seconds.';
  }
  const outcome = await send(
    context,
    destination,
    messageOf(store, alertOf({ ...test, id: 0, open: 0, seen: 0 })),
  );
  if (!outcome.isTaken) throw new TidemarkError('failed', outcome.reason);
  retryAtOnce(store, id);
  return `The test was sent to ${destination.name}.${outcome.doubt ? ` Check that it arrived: ${outcome.doubt}` : ''}`;
}
