import { apprise } from './apprise.ts';
import { discord } from './discord.ts';
import { email } from './email.ts';
import { gotify } from './gotify.ts';
import { ntfy } from './ntfy.ts';
import type { ServiceField, Service } from './service.ts';
import { slack } from './slack.ts';
import { telegram } from './telegram.ts';
import { webhook } from './webhook.ts';

const SERVICES = { email, ntfy, gotify, telegram, discord, slack, apprise, webhook };

export type ServiceName = keyof typeof SERVICES;
export const SERVICE_NAMES = Object.keys(SERVICES) as [ServiceName, ...ServiceName[]];

/** A destination's settings are held to its service's fields when they are saved. */
export function serviceOf(name: ServiceName): Service {
  return SERVICES[name] as Service<never> as Service;
}

/** What there is to fill in for each service, as plain data. */
export function serviceForms(): {
  name: ServiceName;
  label: string;
  fields: Omit<ServiceField, 'check'>[];
}[] {
  return SERVICE_NAMES.map((name) => {
    const { label, fields } = SERVICES[name];
    return { name, label, fields: fields.map(({ check: _check, ...field }) => field) };
  });
}
