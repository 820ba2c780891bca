import { type Dispatcher, request as send } from 'undici';
import { Allowance } from './allowance.ts';
import { explainFailure } from './failures.ts';
import type { Limits } from './limits.ts';

const RECEIPT_MEGABYTES = 1;

export interface Receipt {
  status: number;
  retryAfter: string | undefined;
  text: string;
}

export async function postJson(
  { url, json, headers }: { url: URL; json: unknown; headers: Record<string, string> },
  dispatcher: Dispatcher,
  limits: Limits,
): Promise<Receipt> {
  const allowance = new Allowance(url, { ...limits, megabytes: RECEIPT_MEGABYTES });
  try {
    const answer = await send(url, {
      dispatcher,
      method: 'POST',
      headers: { 'user-agent': 'Tidemark', 'content-type': 'application/json', ...headers },
      body: JSON.stringify(json),
      signal: allowance.signal,
    });
    const text = Buffer.concat(await Array.fromAsync(allowance.meter(answer.body))).toString();
    return { status: answer.statusCode, retryAfter: [answer.headers['retry-after']].flat()[0], text };
  } catch (cause) {
    throw explainFailure(url, cause);
  } finally {
    allowance.release();
  }
}
