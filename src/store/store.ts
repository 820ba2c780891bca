import { Destinations } from './destinations.ts';
import { Alerts } from './alerts.ts';
import { Backups } from './backups.ts';
import { Browsers } from './extension.ts';
import { Builds } from './builds.ts';
import { Checks } from './checks.ts';
import { CookieJars } from './cookies.ts';
import { DamagedSnapshots } from './damaged-snapshots.ts';
import { Repository } from './database.ts';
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
export class Store extends Repository {
  readonly dataFolder: string;
  readonly destinations = new Destinations(this.database);
  readonly alerts = new Alerts(this.database);
  readonly backups = new Backups(this.database);
  readonly builds = new Builds(this.database);
  readonly checks = new Checks(this.database);
  readonly cookies = new CookieJars(this.database);
  readonly damagedSnapshots = new DamagedSnapshots(this.database);
  readonly gaps = new Gaps(this.database);
  readonly guide = new Guide(this.database);
  readonly news = new News(this.database);
  readonly offers = new Offers(this.database);
  readonly outbox = new Outbox(this.database);
  readonly products = new Products(this.database);
  readonly recipes = new Recipes(this.database);
  readonly redating = new Redating(this.database);
  readonly rows = new Rows(this.database);
  readonly rules = new Rules(this.database);
  readonly secrets = new Secrets(this.database);
  readonly settings = new Settings(this.database);
  readonly browsers = new Browsers(this.settings);
  readonly dailyRates = new DailyRates(this.database);
  readonly merges = new Merges(this.database);
  readonly listItems = new ListItems(this.database);
  readonly pictures = new Pictures(this.database);
  readonly shops = new Shops(this.database);
  readonly snapshots = new Snapshots(this.database);
  readonly sources = new Sources(this.database);
  readonly tags = new Tags(this.database);
  readonly thinning = new Thinning(this.database);
  readonly transfers = new Transfers(this.database);
  readonly #groupCommit = new GroupCommit(this.database);

  constructor(dataFolder: string) {
    super(openDatabase(dataFolder));
    this.dataFolder = dataFolder;
  }

  transaction<Result>(work: () => Result): Result {
    return this.database.transaction(work);
  }

  /** A transaction that shares its commit with the others of this turn of the event loop. */
  commitSoon<Result>(work: () => Result): Promise<Result> {
    return this.#groupCommit.add(work);
  }

  /** On a full or read-only disk a store opens all the same, and only its writes fail. */
  requireWritable(): void {
    this.database.requireWritable();
  }

  isDetached(): boolean {
    return this.database.isDetached();
  }

  /** Lets several reads see one state, whatever other connections commit meanwhile. */
  consistently<Result>(reads: () => Result): Result {
    return this.database.connection.transaction(reads).deferred();
  }

  /** Does the work to see what comes of it, and then takes back all that it wrote. */
  dryRun<Result>(work: () => Result): Result {
    if (this.database.diskFault) this.database.moveToMemory();
    const { connection } = this.database;
    connection.exec('BEGIN IMMEDIATE');
    try {
      return work();
    } finally {
      if (connection.inTransaction) connection.exec('ROLLBACK');
    }
  }

  /** Changes whenever another connection commits. */
  revision(): number {
    return this.database.column<number>('PRAGMA data_version')[0]!;
  }

  close(): void {
    this.database.connection.close();
  }
}
