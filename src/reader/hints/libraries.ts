import { createRequire } from 'node:module';
import type * as JsonP3 from 'json-p3';
import type * as Re2 from 're2js';

// Few sources use patterns or JSONPath, so these load on first use. `require` keeps that synchronous.
const require = createRequire(import.meta.url);

export function re2(): typeof Re2 {
  return require('re2js') as typeof Re2;
}

export function jsonP3(): typeof JsonP3 {
  return require('json-p3') as typeof JsonP3;
}
