import { type ServiceName, serviceOf } from '../../alerts/services/index.ts';
import { type Message, SendFailure } from '../../alerts/services/service.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Destination } from '../../store/destinations.ts';
import type { Context } from '../runtime/context.ts';
import { redact, secretsOf, whySecretsAreLocked } from './destination-settings.ts';

const LONGEST_REASON = 300;

export type RemoteDestination = Destination & { service: ServiceName };

/** `reason` is one sentence, free of secrets. */
export type Failure = SendFailure['facts'] & { reason: string };

export function isRemote(destination: Destination): destination is RemoteDestination {
  return destination.service !== 'desktop';
}

/** Gives nothing once the service has taken the message. */
export async function send(
  context: Context,
  destination: RemoteDestination,
  message: Message,
): Promise<Failure | undefined> {
  const { store, gate } = context;
  const secrets = secretsOf(store, destination);
  if (!secrets) return { reason: whySecretsAreLocked(store, destination) };
  try {
    await serviceOf(destination.service).send(message, { ...destination.settings, ...secrets }, gate);
    return undefined;
  } catch (error) {
    const reason = clip(tidy(redact((error as Error).message, secrets)), LONGEST_REASON);
    return { ...(error instanceof SendFailure && error.facts), reason: reason.replace(/(?<![.…])$/, '.') };
  }
}
