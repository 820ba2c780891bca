import type { Gate } from '../../fetch/gate.ts';
import type { Alert } from '../alert.ts';

/** One setting of a destination. The forms and the command line's help are made from these. */
export interface ServiceField {
  name: string;
  label: string;
  /** A secret is stored sealed, and is never shown again. */
  secret?: boolean;
  optional?: boolean;
  default?: string;
  hint?: string;
  choices?: string[];
  /** Tells whether a value will do, and what to give if not. */
  check?: { test: (value: string) => boolean; expected: string };
}

/** What is sent in one go. Its text comes from pages, so no service may read it as markup. */
export interface Message {
  title: string;
  text: string;
  url: string | undefined;
  isUrgent: boolean;
  alerts: Alert[];
  /** The recipients that have had it already. */
  reached: string[];
}

export interface Service<Settings = Record<string, string>> {
  label: string;
  fields: ServiceField[];
  /** Whether the service takes a message of this size. */
  fits: (message: Message) => boolean;
  /** Gives a sentence if the service's answer leaves it open whether the message arrived. */
  send: (message: Message, settings: Settings, gate: Gate) => Promise<string | void>;
}

interface FailureFacts {
  /**
   * Absent if the service is down. `refusal`: it objects to this message, and may well take others. `message`: and
   * this one must not be sent again. `settings`: nothing must be sent with them again.
   */
  fault?: 'refusal' | 'message' | 'settings';
  /** The recipients that got the message all the same. */
  reached?: string[];
  /** Settings that the service says have changed. */
  moved?: Record<string, string>;
  /** The value of a Retry-After header. */
  retryAfter?: string;
}

/** A service's answer that it did not take a message. It may quote a secret, so redact it before it is shown. */
export class SendFailure extends Error {
  readonly facts: FailureFacts;

  constructor(message: string, facts: FailureFacts = {}) {
    super(message);
    this.facts = facts;
  }
}

/** For services that have one field for it all. */
export function joinLines(...lines: (string | undefined)[]): string {
  return lines.filter(Boolean).join('\n');
}
