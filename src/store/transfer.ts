import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import type { Kind, Offer } from '../reader/kinds.ts';
import { DAY } from '../time-units.ts';
import { copyDatabase } from './backups.ts';
import { ChangeLog, PRICE_LOG } from './change-log.ts';
import { reading } from './connect.ts';
import { Repository } from './database.ts';
import { draftOf, publishDraft, removeDraft } from './drafts.ts';
import { explainFault, isDamage } from './faults.ts';
import { APPLICATION_ID } from './migrate.ts';
import type { NewSource } from './sources.ts';

const IMPORTED = 'Imported from a file.';
/** An imported price holds for this long, and for as long again if another follows by then. */
const IMPORTED_PRICE_HOLDS_MS = 31 * DAY;

/**
 * A secret gives way to one that no key opens, so that it is asked for again and not silently done without.
 * The marks of imported watches go too, as they are hashes of requests.
 */
const REMOVE_SECRETS = `
  UPDATE sources SET request = iif(request IS NULL, NULL, 'removed'), claimed_by = NULL, claimed_at = NULL;
  UPDATE recipes SET former_request = 'removed' WHERE former_request IS NOT NULL;
  UPDATE alert_channels SET secrets = iif(secrets IS NULL, NULL, 'removed'), error = NULL,
    claimed_by = NULL, claimed_at = NULL;
  DELETE FROM cookies;
  DELETE FROM outbox;
  UPDATE settings SET value = '"removed"' WHERE name = 'proxy' AND value != 'null';
  DELETE FROM settings WHERE name IN ('token', 'feedSecret', 'feedOnNetwork', 'browsers') OR name LIKE 'imported:%';`;

/** An offer with all that a spreadsheet may call it. */
export interface NamedOffer {
  id: number;
  sourceId: number;
  productId: number;
  name: string;
  productName: string;
  sourceTitle: string;
  kind: Kind;
  vendor: string;
  url: string;
  sourceUrl: string;
  /** Of its last price. */
  currency: string | null;
}

export type PastPrice = Pick<Offer, 'amount' | 'currency' | 'availability' | 'listPrice' | 'shipping'> & {
  at: number;
};

function askCopy<Row>(file: string, sql: string): Row[] {
  try {
    return reading(file, (copy) => {
      if (copy.pragma('application_id', { simple: true }) !== APPLICATION_ID)
        throw new Error('Tidemark did not write it');
      return copy.prepare<[], Row>(sql).all();
    });
  } catch (cause) {
    const message = `The database cannot be imported: ${(cause as Error).message}.`;
    throw new TidemarkError('failed', message, { cause });
  }
}

/** The sources in a file that `copyWithoutSecrets` or a backup wrote. Their options are JSON. */
export function sourcesInCopy(
  file: string,
): (Omit<NewSource, 'options' | 'site'> & { id: number; options: string })[] {
  const sql = `SELECT id, url, kind, title, every_seconds AS everySeconds, timezone, options
               FROM sources WHERE deleted_at IS NULL ORDER BY id`;
  return askCopy(file, sql);
}

/** Its imported guides. The first databases had none. */
export function guideFilesInCopy(file: string): { name: string; updatedAt: number }[] {
  if (askCopy(file, `SELECT 1 FROM sqlite_schema WHERE name = 'lineups'`).length === 0) return [];
  const sql =
    'SELECT file AS name, updated_at AS updatedAt FROM lineups WHERE file IS NOT NULL AND deleted_at IS NULL ORDER BY id';
  return askCopy(file, sql);
}

/** Those that send alerts off the machine. The first databases had no destinations. */
export function destinationsInCopy(file: string): { service: string; name: string }[] {
  if (askCopy(file, `SELECT 1 FROM sqlite_schema WHERE name = 'alert_channels'`).length === 0) return [];
  return askCopy(
    file,
    `SELECT service, name FROM alert_channels WHERE service != 'desktop' AND enabled ORDER BY id`,
  );
}

/** The statements of import and export. An imported price has a check too: a good one, with no recipe. */
export class Transfers extends Repository {
  readonly #log = new ChangeLog(this.database, PRICE_LOG);

  /** Those of one source, or of all. */
  namedOffers(sourceId?: number): NamedOffer[] {
    return this.database.all(
      `SELECT o.id, source_id AS sourceId, product_id AS productId, o.name, p.name AS productName,
         s.title AS sourceTitle, kind, coalesce(details ->> 'seller', site) AS vendor,
         coalesce(details ->> 'url', s.url) AS url, s.url AS sourceUrl,
         (SELECT currency FROM prices WHERE offer_id = o.id AND currency IS NOT NULL ORDER BY at DESC) AS currency
       FROM offers o JOIN sources s ON s.id = source_id JOIN products p ON p.id = product_id
       WHERE deleted_at IS NULL ${sourceId === undefined ? '' : 'AND source_id = ?'} ORDER BY o.id`,
      ...(sourceId === undefined ? [] : [sourceId]),
    );
  }

  /** When Tidemark itself first read the source or, if all its readings are held, first checked it. */
  firstReadAt(sourceId: number): number {
    // A lone min() stops at its first row, where two in one query would read every check.
    const first = `SELECT min(at) FROM checks WHERE source_id = ? AND reason IS NOT '${IMPORTED}'`;
    const sql = `SELECT coalesce((${first} AND recipe_id IS NOT NULL), (${first}))`;
    return this.database.column<number>(sql, sourceId, sourceId)[0]!;
  }

  amountAt(offerId: number, at: number): string | null | undefined {
    const sql = 'SELECT amount FROM prices WHERE offer_id = ? AND at <= ? ORDER BY at DESC LIMIT 1';
    return this.database.column<string | null>(sql, offerId, at)[0];
  }

  /** Records a price from before `firstReadAt`, and leaves all that is known of later times. True if it is news. */
  addPastPrice({ id, sourceId }: NamedOffer, price: PastPrice, firstReadAt: number): boolean {
    const { at, amount, currency, availability, listPrice = null, shipping = null } = price;
    const addedChecks = this.database.run(
      `INSERT OR IGNORE INTO checks (source_id, at, next_due_at, status, reason, record_count, complete)
       VALUES (?, ?, ?, 'ok', '${IMPORTED}', 1, 1)`,
      sourceId,
      at,
      at + IMPORTED_PRICE_HOLDS_MS,
    );
    // A list's check may not have seen this offer. Only on a product's own page is every check about it.
    const [nextKnownAt] = this.database.column<number | null>(
      `SELECT iif((SELECT kind FROM sources WHERE id = @sourceId) = 'price',
         (SELECT min(at) FROM checks WHERE source_id = @sourceId AND at > @at),
         (SELECT min(at) FROM prices WHERE offer_id = @id AND at > @at))`,
      { id, sourceId, at },
    );
    const nextAt = Math.min(nextKnownAt ?? Infinity, firstReadAt);
    // A source that has only been held has not found the offer missing.
    const sql = `SELECT 1 FROM checks WHERE source_id = ? AND at >= ? AND status IN ('ok', 'repaired')`;
    const moment = { at, nextAt: this.database.get(sql, sourceId, nextAt) ? nextAt : undefined };
    const state = [1, amount, currency, availability, listPrice, shipping];
    return this.#log.observe(id, moment, state) || addedChecks > 0;
  }

  /** Whether replacing the data would lose no source and no guide. */
  isEmpty(): boolean {
    const sql = 'SELECT 1 FROM sources WHERE deleted_at IS NULL UNION ALL SELECT 1 FROM shown_lineups';
    return this.database.get(sql) === undefined;
  }

  removedTitles(): string[] {
    return this.database.column('SELECT title FROM sources WHERE deleted_at IS NOT NULL ORDER BY id');
  }

  /** It is copied twice, as deleted rows linger in the free pages of the first copy. */
  copyWithoutSecrets(file: string): void {
    const [whole, draft] = [draftOf(file), draftOf(file)];
    let copy: Sqlite.Database | undefined;
    try {
      copyDatabase(this.database.connection, whole);
      this.database.requireUnchanged();
      copy = new Sqlite(whole);
      copy.exec(REMOVE_SECRETS);
      copyDatabase(copy, draft);
      publishDraft(draft, file);
    } catch (cause) {
      throw explainFault(cause, isDamage(cause) ? this.database.file : file);
    } finally {
      copy?.close();
      removeDraft(whole);
      removeDraft(draft);
    }
  }

  /** The same in memory, for when no disk has room. */
  bytesWithoutSecrets(): Buffer {
    const copy = this.database.copyInMemory();
    try {
      return copy.exec(`${REMOVE_SECRETS} VACUUM;`).serialize();
    } finally {
      copy.close();
    }
  }
}
