import { unescape } from 'node:querystring';
import { type ServiceName, serviceOf } from '../../alerts/services/index.ts';
import type { ServiceField } from '../../alerts/services/service.ts';
import { TidemarkError } from '../../error.ts';
import { isWebAddress } from '../../fetch/address.ts';
import type { Destination } from '../../store/destinations.ts';
import type { Store } from '../../store/store.ts';

type ServiceSettings = Record<string, string>;

/** Shorter parts of an address are words such as "api", and hiding them would only garble a message. */
const SHORTEST_SECRET_PART = 6;

/** Undefined when the key that sealed them is gone. */
export function secretsOf(store: Store, { secrets }: Destination): ServiceSettings | undefined {
  const json = secrets === null ? '{}' : store.secrets.tryUnseal(secrets);
  return json === undefined ? undefined : (JSON.parse(json) as ServiceSettings);
}

export function whySecretsAreLocked(store: Store, { secrets }: Destination): string {
  return store.secrets.whyLocked(secrets!, 'Its secret settings', 'enter them again');
}

/** Its messages never quote the value, which may be a secret, even when given for the wrong field. */
function checkedValue(
  service: ServiceName,
  field: ServiceField,
  given: string | undefined,
): string | undefined {
  const { name, optional, choices, check, secret } = field;
  const refuse = (fault: string): never => {
    throw new TidemarkError('invalid', `The ${serviceOf(service).label} setting “${name}” ${fault}.`);
  };
  // Spaces around a password may be part of it.
  const value = (secret && !check ? given : given?.trim()) || field.default;
  if (value === undefined) return optional ? undefined : refuse('is needed');
  if (choices && !choices.includes(value)) refuse(`must be one of ${choices.join(', ')}`);
  if (check && !check.test(value)) refuse(`must be ${check.expected}`);
  if (!secret && URL.parse(value)?.password) refuse('is shown openly, so it must not hold a password');
  return value;
}

/** Holds settings to the service's fields, and seals the secret ones, unless `sealed` already has those. */
export function storedSettings(
  store: Store,
  service: ServiceName,
  given: ServiceSettings,
  sealed: string | null = null,
): Pick<Destination, 'settings' | 'secrets'> {
  const { fields, label } = serviceOf(service);
  const names = fields.map(({ name }) => name);
  if (Object.keys(given).some((name) => !names.includes(name))) {
    throw new TidemarkError('invalid', `The settings of ${label} are: ${names.join(', ')}.`);
  }
  const settings: ServiceSettings = {};
  const secrets: ServiceSettings = {};
  for (const field of fields.filter(({ secret }) => !secret || sealed === null)) {
    const value = checkedValue(service, field, given[field.name]);
    if (value !== undefined) (field.secret ? secrets : settings)[field.name] = value;
  }
  const hasSecrets = Object.keys(secrets).length > 0;
  return { settings, secrets: hasSecrets ? store.secrets.seal(JSON.stringify(secrets)) : sealed };
}

/** Secrets whose key is gone stay as they are, until one of them is entered anew. */
export function changedSettings(
  store: Store,
  destination: Destination & { service: ServiceName },
  changes: ServiceSettings,
): Pick<Destination, 'settings' | 'secrets'> {
  const secrets = secretsOf(store, destination);
  const setsSecret = serviceOf(destination.service).fields.some(
    ({ name, secret }) => secret && name in changes,
  );
  const given = { ...destination.settings, ...secrets, ...changes };
  return storedSettings(
    store,
    destination.service,
    given,
    secrets || setsSecret ? null : destination.secrets,
  );
}

/** A server may quote any part of a secret address or token back, as it was sent or decoded. */
function partsOf(secret: string): string[] {
  const url = URL.parse(secret);
  const telling =
    url && isWebAddress(url) ? `${url.username}:${url.password}${url.pathname}${url.search}` : secret;
  const parts = telling.split(/[/?&=:@]/).filter(({ length }) => length >= SHORTEST_SECRET_PART);
  return [secret, ...parts, ...parts.map((part) => unescape(part))];
}

export function redact(text: string, secrets: ServiceSettings): string {
  return Object.values(secrets)
    .flatMap(partsOf)
    .toSorted((a, b) => b.length - a.length)
    .reduce((redacted, part) => redacted.replaceAll(part, '•••'), text);
}
