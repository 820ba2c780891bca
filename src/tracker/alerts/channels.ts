import { z } from 'zod';
import { SERVICE_NAMES, serviceOf } from '../../alerts/services/index.ts';
import { TidemarkError } from '../../error.ts';
import { type Channel, GOOD_STANDING } from '../../store/alert-channels.ts';
import { alertOf, TOPICS } from '../../store/alerts.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { changedSettings, secretsOf, storedSettings, whySecretsAreLocked } from './channel-settings.ts';
import { messageOf } from './messages.ts';
import { isRemote, send } from './send.ts';

const TEST_MESSAGE = 'This is a test from Tidemark. Your alerts will arrive here.';

/** Settings that are left out stay as they are, and an empty one is cleared. */
export const channelChanges = z
  .object({
    name: z.string().trim().min(1, 'A channel needs a name.').max(100),
    topics: z
      .enum(TOPICS, `The topics are: ${TOPICS.join(', ')}.`)
      .array()
      .min(1, 'A channel needs at least one topic.'),
    enabled: z.boolean(),
    settings: z.record(z.string(), z.string().max(2000)),
  })
  .partial();

export const channelInput = channelChanges.extend({
  service: z.enum(SERVICE_NAMES, `The services are: ${SERVICE_NAMES.join(', ')}.`),
});

export type ChannelChanges = z.infer<typeof channelChanges>;
export type ChannelInput = z.infer<typeof channelInput>;

/** A channel as it may be shown. */
export interface ChannelView extends Omit<Channel, 'secrets' | 'failures'> {
  /** The names of the secret settings that have a value. */
  secretsSet: string[];
  /** How many alerts are in its outbox. */
  waiting: number;
}

function viewOf(store: Store, channel: Channel): ChannelView {
  const { secrets: _, failures: __, ...shown } = channel;
  const secrets = secretsOf(store, channel);
  return {
    ...shown,
    error: secrets ? channel.error : whySecretsAreLocked(store, channel),
    secretsSet: Object.keys(secrets ?? {}),
    waiting: store.outbox.count(channel.id),
  };
}

export function channelViews(store: Store): ChannelView[] {
  return store.alertChannels.all().map((channel) => viewOf(store, channel));
}

export function addChannel({ store }: Context, given: ChannelInput): ChannelView {
  const { service, name, topics, enabled = true, settings = {} } = validated(channelInput, given);
  const id = store.alertChannels.add({
    service,
    name: name ?? serviceOf(service).label,
    // A repair needs nothing of the user, so it is told in the inbox alone unless asked for.
    topics: topics ?? TOPICS.filter((topic) => topic !== 'repairs'),
    enabled,
    ...storedSettings(store, service, settings),
  });
  return viewOf(store, store.alertChannels.get(id));
}

function retryAtOnce(store: Store, id: number): void {
  store.alertChannels.setStanding(id, GOOD_STANDING);
  store.outbox.reinstate(id);
}

/** A channel that is off gets no new alerts. Those that were waiting are sent once it is on again. */
export function updateChannel({ store }: Context, id: number, given: ChannelChanges): ChannelView {
  return store.transaction(() => {
    const old = store.alertChannels.get(id);
    const {
      name = old.name,
      topics = old.topics,
      enabled = old.enabled,
      settings,
    } = validated(channelChanges, given);
    if (!isRemote(old) && Object.keys(settings ?? {}).length > 0) {
      throw new TidemarkError('invalid', 'The desktop channel has no settings.');
    }
    const stored = settings && isRemote(old) ? changedSettings(store, old, settings) : undefined;
    store.alertChannels.update({ ...old, name, topics, enabled, ...stored });
    retryAtOnce(store, id);
    return viewOf(store, store.alertChannels.get(id));
  });
}

/** Sends a test at once, quiet hours or not, and gives a sentence on what became of it. */
export async function testChannel(context: Context, id: number): Promise<string> {
  const { store, now } = context;
  const channel = store.alertChannels.get(id);
  const test = {
    sourceId: null,
    productId: null,
    buildId: null,
    type: 'test',
    message: TEST_MESSAGE,
    url: null,
    at: now(),
  } as const;
  if (!isRemote(channel)) {
    store.outbox.add(id, store.alerts.raise(test)!);
    return 'If the desktop app is running, it shows the test in a few seconds.';
  }
  const failure = await send(
    context,
    channel,
    messageOf(store, [alertOf({ ...test, id: 0, open: 0, seen: 0 })]),
  );
  if (failure) throw new TidemarkError('failed', failure.reason);
  retryAtOnce(store, id);
  return `The test was sent to ${channel.name}.`;
}
