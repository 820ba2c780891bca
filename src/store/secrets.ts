import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Repository } from './database.ts';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const OWNER_ONLY = 0o600;

/** Seals text under a key kept beside the database, so that neither a query nor a copy of the file shows it. */
export class Secrets extends Repository {
  readonly #keyFile = join(dirname(this.database.connection.name), 'secret.key');

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#ensureKey(), nonce);
    const data = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url')).join('.');
  }

  /** Undefined when the key is gone or is another, as when the database came from another machine. */
  unseal(sealed: string): string | undefined {
    const [nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
    try {
      const decipher = createDecipheriv(CIPHER, readFileSync(this.#keyFile), nonce!).setAuthTag(tag!);
      return Buffer.concat([decipher.update(data!), decipher.final()]).toString();
    } catch {
      return undefined;
    }
  }

  #ensureKey(): Buffer {
    // The write lock keeps two processes from each making a key.
    return this.database.transaction(() => {
      if (!existsSync(this.#keyFile)) {
        const draft = `${this.#keyFile}.new`;
        writeFileSync(draft, randomBytes(KEY_BYTES), { mode: OWNER_ONLY, flush: true });
        renameSync(draft, this.#keyFile);
      }
      return readFileSync(this.#keyFile);
    });
  }
}
