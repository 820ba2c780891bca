import type { Dispatcher } from 'undici';
import { Allowance } from './allowance.ts';
import { explainFailure } from './failures.ts';
import type { Limits } from './limits.ts';
import { undici } from './undici.ts';

const RECEIPT_MEGABYTES = 1;

export interface Receipt {
  status: number;
  retryAfter: string | undefined;
  location: string | undefined;
  /** Of an error, which may give its reason. Otherwise empty. */
  text: string;
}

/** The status alone says whether the message was taken, so a body that is long, slow or cut off fails nothing. */
export async function postJson(
  { url, json, headers }: { url: URL; json: unknown; headers: Record<string, string> },
  dispatcher: Dispatcher,
  limits: Limits,
): Promise<Receipt> {
  const allowance = new Allowance(url, { ...limits, megabytes: RECEIPT_MEGABYTES });
  try {
    const answer = await undici().request(url, {
      dispatcher,
      method: 'POST',
      headers: { 'user-agent': 'Tidemark', 'content-type': 'application/json', ...headers },
      body: JSON.stringify(json),
      signal: allowance.signal,
    });
    answer.body.on('error', () => {});
    const { statusCode: status } = answer;
    const chunks = status < 400 ? [] : await Array.fromAsync(allowance.meter(answer.body)).catch(() => []);
    const header = (name: string): string | undefined => [answer.headers[name]].flat()[0];
    const text = Buffer.concat(chunks).toString();
    return { status, retryAfter: header('retry-after'), location: header('location'), text };
  } catch (cause) {
    throw explainFailure(url, cause);
  } finally {
    allowance.release();
  }
}
