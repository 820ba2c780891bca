import { splitLogin } from '../../fetch/login.ts';
import { parseAddress } from '../../fetch/address.ts';
import { UNSURE } from '../../reader/outcome.ts';
import { sourceOptions } from '../../store/source-options.ts';
import type { CheckRequest } from '../checks/request.ts';
import type { SourceInput } from './input.ts';
import { validated } from '../../validated.ts';

/** A new source keeps this, so that a change to the machine cannot change which prices a shop shows it. */
function machineLanguage(): string {
  const { language, region } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return [language, region].filter(Boolean).join('-');
}

export function checkRequestOf(input: SourceInput): CheckRequest {
  const { kind, timezone = null } = input;
  const options = validated(sourceOptions, { ...input, language: input.language ?? machineLanguage() });
  // An address is shown everywhere, so its login moves to the settings, which are not.
  const { url, login } = splitLogin(parseAddress(input.url));
  const request = { ...input.request, ...(login && { login }) };
  return { url, request, kind, timezone, options, leastConfidence: UNSURE, isAskedFor: true };
}
