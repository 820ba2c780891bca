import { type ServiceName, serviceOf } from '../../alerts/services/index.ts';
import { type Message, SendFailure } from '../../alerts/services/service.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Destination } from '../../store/destinations.ts';
import type { Context } from '../runtime/context.ts';
import { redact, secretsOf, whySecretsAreLocked } from './destination-settings.ts';

const LONGEST_REASON = 300;

export type RemoteDestination = Destination & { service: ServiceName };

/** `reason` is one sentence, free of secrets, and so is `doubt`. */
export type FailedSend = SendFailure['facts'] & { isTaken: false; reason: string };
export type SendResult = FailedSend | { isTaken: true; doubt?: string };

export function isRemote(destination: Destination): destination is RemoteDestination {
  return destination.service !== 'desktop';
}

async function sendOnce(
  { store, gate }: Context,
  destination: RemoteDestination,
  message: Message,
): Promise<SendResult> {
  const secrets = secretsOf(store, destination);
  if (!secrets) return { isTaken: false, reason: whySecretsAreLocked(store, destination) };
  const sentenceOf = (text: string): string =>
    clip(tidy(redact(text, secrets)), LONGEST_REASON).replace(/(?<![.…])$/, '.');
  try {
    const doubt = await serviceOf(destination.service).send(
      message,
      { ...destination.settings, ...secrets },
      gate,
    );
    return { isTaken: true, doubt: doubt ? sentenceOf(doubt) : undefined };
  } catch (error) {
    const facts = error instanceof SendFailure ? error.facts : {};
    return { ...facts, isTaken: false, reason: sentenceOf((error as Error).message) };
  }
}

/** Follows a destination that says where it has moved, and remembers that. */
export async function send(
  context: Context,
  destination: RemoteDestination,
  message: Message,
): Promise<SendResult> {
  const outcome = await sendOnce(context, destination, message);
  if (outcome.isTaken || !outcome.moved) return outcome;
  const moved = { ...destination, settings: { ...destination.settings, ...outcome.moved } };
  context.store.destinations.update(moved);
  return sendOnce(context, moved, message);
}
