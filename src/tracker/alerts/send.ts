import { type ServiceName, serviceOf } from '../../alerts/services/index.ts';
import { type Message, SendFailure } from '../../alerts/services/service.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Channel } from '../../store/alert-channels.ts';
import type { Context } from '../runtime/context.ts';
import { redact, secretsOf, whySecretsAreLocked } from './channel-settings.ts';

const LONGEST_REASON = 300;

export type RemoteChannel = Channel & { service: ServiceName };

/** `reason` is one sentence, free of secrets. */
export type Failure = SendFailure['facts'] & { reason: string };

export function isRemote(channel: Channel): channel is RemoteChannel {
  return channel.service !== 'desktop';
}

/** Gives nothing once the service has taken the message. */
export async function send(
  context: Context,
  channel: RemoteChannel,
  message: Message,
): Promise<Failure | undefined> {
  const { store, gate } = context;
  const secrets = secretsOf(store, channel);
  if (!secrets) return { reason: whySecretsAreLocked(store, channel) };
  try {
    await serviceOf(channel.service).send(message, { ...channel.settings, ...secrets }, gate);
    return undefined;
  } catch (error) {
    const reason = clip(tidy(redact((error as Error).message, secrets)), LONGEST_REASON);
    return { ...(error instanceof SendFailure && error.facts), reason: reason.replace(/(?<![.…])$/, '.') };
  }
}
