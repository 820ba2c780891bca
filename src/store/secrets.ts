import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const OWNER_ONLY = 0o600;
const KEY_NAME = 'secret.key';
const SPARE_KEY_NAME = /^secret-\w+\.key$/;
/** What an export of everything has in the place of a secret. */
const LEFT_OUT = 'removed';

const ANY_SEALED = `
  SELECT sealed FROM (
    SELECT value ->> '$' AS sealed FROM settings WHERE name IN ('proxy', 'token')
    UNION ALL SELECT secrets FROM alert_channels
    UNION ALL SELECT jar FROM cookies
    UNION ALL SELECT request FROM sources
  ) WHERE sealed LIKE '%.%.%' LIMIT 1`;

function decrypt(sealed: string, keyFile: string): string | undefined {
  const [nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  try {
    const decipher = createDecipheriv(CIPHER, readFileSync(keyFile), nonce!).setAuthTag(tag!);
    return Buffer.concat([decipher.update(data!), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}

function digest(key: Buffer, purpose: string): string {
  return createHmac('sha256', key).update(purpose).digest('hex');
}

function writeKey(file: string, key: Buffer): void {
  writeFileSync(`${file}.new`, key, { mode: OWNER_ONLY, flush: true });
  renameSync(`${file}.new`, file);
}

/** Seals text under a key kept beside the database, so that neither a query nor a copy of the file shows it. */
export class Secrets extends Repository {
  readonly #folder = dirname(this.database.file);
  readonly #keyFile = join(this.#folder, KEY_NAME);

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#ensureKey(), nonce);
    const data = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url')).join('.');
  }

  /** Undefined when the key is gone or is another, as when the database came from another machine. */
  tryUnseal(sealed: string): string | undefined {
    return (
      decrypt(sealed, this.#keyFile) ??
      readdirSync(this.#folder)
        .filter((name) => SPARE_KEY_NAME.test(name))
        .map((name) => decrypt(sealed, join(this.#folder, name)))
        .find((text) => text !== undefined)
    );
  }

  /** `subject` and `remedy` go into the error: what is sealed, and what to do if the key is lost for good. */
  unseal(sealed: string, subject: string, remedy: string): string {
    const text = this.tryUnseal(sealed);
    if (text === undefined) throw new TidemarkError('failed', this.whyLocked(sealed, subject, remedy));
    return text;
  }

  whyLocked(sealed: string, subject: string, remedy: string): string {
    if (sealed === LEFT_OUT) return `${subject} cannot be used, as the export left secrets out: ${remedy}.`;
    const cause = existsSync(this.#keyFile) ? 'is another key or cannot be read' : 'is missing';
    return `${subject} cannot be decrypted, as ${KEY_NAME} in the data folder ${cause}: put the old one back, or ${remedy}.`;
  }

  /** A secret in hexadecimal that lasts as long as the key, and needs no storing. */
  derive(purpose: string): string {
    return digest(this.#ensureKey(), purpose);
  }

  #ensureKey(): Buffer {
    // The write lock keeps two processes from each making a key.
    return this.database.transaction(() => {
      let key = existsSync(this.#keyFile) ? readFileSync(this.#keyFile) : undefined;
      if (key?.length !== KEY_BYTES) {
        // A damaged key may yet be mended.
        if (key?.length) this.#keepSpare(key);
        key = randomBytes(KEY_BYTES);
        writeKey(this.#keyFile, key);
      }
      // While the old key is away, this one stands in. What it seals must still open once it is overwritten.
      const [earlier] = this.database.column<string>(ANY_SEALED);
      if (earlier && this.tryUnseal(earlier) === undefined) this.#keepSpare(key);
      return key;
    });
  }

  #keepSpare(key: Buffer): void {
    const file = join(this.#folder, `secret-${digest(key, 'name').slice(0, 8)}.key`);
    if (!existsSync(file)) writeKey(file, key);
  }
}
