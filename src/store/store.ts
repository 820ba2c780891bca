import { Destinations } from './destinations.ts';
import { Alerts } from './alerts.ts';
import { Backups } from './backups.ts';
import { Browsers } from './extension.ts';
import { Builds } from './builds.ts';
import { Checks } from './checks.ts';
import { CookieJars } from './cookies.ts';
import { DamagedSnapshots } from './damaged-snapshots.ts';
import type { Database } from './database.ts';
import { Gaps } from './gaps.ts';
import { GroupCommit } from './group-commit.ts';
import { Guide } from './guide/guide.ts';
import { News } from './news.ts';
import { Offers } from './offers.ts';
import { openDatabase } from './open.ts';
import { Outbox } from './outbox.ts';
import { Products } from './products.ts';
import { Recipes } from './recipes.ts';
import { Redating } from './redating.ts';
import { Rows } from './rows.ts';
import { Rules } from './rules.ts';
import { Secrets } from './secrets.ts';
import { Settings } from './settings.ts';
import { DailyRates } from './rates.ts';
import { Merges } from './merges.ts';
import { ListItems } from './lists.ts';
import { Pictures } from './pictures.ts';
import { Shops } from './shops.ts';
import { Snapshots } from './snapshots.ts';
import { Sources } from './sources.ts';
import { Tags } from './tags.ts';
import { Thinning } from './thinning.ts';
import { Transfers } from './transfer.ts';

export { databaseFile } from './open.ts';

/** One connection to the user's database. */
export class Store {
  readonly dataFolder: string;
  readonly destinations: Destinations;
  readonly alerts: Alerts;
  readonly backups: Backups;
  readonly browsers: Browsers;
  readonly builds: Builds;
  readonly checks: Checks;
  readonly cookies: CookieJars;
  readonly damagedSnapshots: DamagedSnapshots;
  readonly gaps: Gaps;
  readonly guide: Guide;
  readonly news: News;
  readonly offers: Offers;
  readonly outbox: Outbox;
  readonly products: Products;
  readonly recipes: Recipes;
  readonly redating: Redating;
  readonly rows: Rows;
  readonly rules: Rules;
  readonly secrets: Secrets;
  readonly settings: Settings;
  readonly dailyRates: DailyRates;
  readonly merges: Merges;
  readonly listItems: ListItems;
  readonly pictures: Pictures;
  readonly shops: Shops;
  readonly snapshots: Snapshots;
  readonly sources: Sources;
  readonly tags: Tags;
  readonly thinning: Thinning;
  readonly transfers: Transfers;
  readonly #database: Database;
  readonly #groupCommit: GroupCommit;

  constructor(dataFolder: string) {
    const database = openDatabase(dataFolder);
    this.dataFolder = dataFolder;
    this.#database = database;
    this.#groupCommit = new GroupCommit(database);
    this.destinations = new Destinations(database);
    this.alerts = new Alerts(database);
    this.backups = new Backups(database);
    this.builds = new Builds(database);
    this.checks = new Checks(database);
    this.cookies = new CookieJars(database);
    this.damagedSnapshots = new DamagedSnapshots(database);
    this.gaps = new Gaps(database);
    this.guide = new Guide(database);
    this.news = new News(database);
    this.offers = new Offers(database);
    this.outbox = new Outbox(database);
    this.products = new Products(database);
    this.recipes = new Recipes(database);
    this.redating = new Redating(database);
    this.rows = new Rows(database);
    this.rules = new Rules(database);
    this.secrets = new Secrets(database);
    this.settings = new Settings(database);
    this.browsers = new Browsers(this.settings);
    this.dailyRates = new DailyRates(database);
    this.merges = new Merges(database);
    this.listItems = new ListItems(database);
    this.pictures = new Pictures(database);
    this.shops = new Shops(database);
    this.snapshots = new Snapshots(database);
    this.sources = new Sources(database);
    this.tags = new Tags(database);
    this.thinning = new Thinning(database);
    this.transfers = new Transfers(database);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#database.transaction(work);
  }

  /** A transaction that shares its commit with the others of this turn of the event loop. */
  commitSoon<Result>(work: () => Result): Promise<Result> {
    return this.#groupCommit.add(work);
  }

  /** On a full or read-only disk a store opens all the same, and only its writes fail. */
  requireWritable(): void {
    this.#database.requireWritable();
  }

  isDetached(): boolean {
    return this.#database.isDetached();
  }

  /** Lets several reads see one state, whatever other connections commit meanwhile. */
  consistently<Result>(reads: () => Result): Result {
    return this.#database.connection.transaction(reads).deferred();
  }

  /** Does the work to see what comes of it, and then takes back all that it wrote. */
  dryRun<Result>(work: () => Result): Result {
    if (this.#database.diskFault) this.#database.moveToMemory();
    const { connection } = this.#database;
    connection.exec('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (connection.inTransaction) connection.exec('ROLLBACK');
    }
  }

  /** Changes whenever another connection commits. */
  revision(): number {
    return this.#database.column<number>('PRAGMA data_version')[0]!;
  }

  close(): void {
    this.#database.connection.close();
  }
}
