import { type Database, Repository } from '../database.ts';
import { Channels } from './channels.ts';
import { Copies } from './copies.ts';
import { Draft, type DraftPlan } from './draft.ts';
import { Elements } from './elements.ts';
import { Follows } from './follows.ts';
import { Lineups } from './lineups.ts';
import { Playlists } from './playlists.ts';
import { ProgrammePages } from './programme-pages.ts';
import { Pruning } from './pruning.ts';
import { SavedSearches } from './saved-searches.ts';
import { Schedule } from './schedule.ts';
import { ProgrammeSearch } from './search.ts';
import { Stations } from './stations.ts';
import { TrackedShowings } from './tracked-showings.ts';

/** Everything that is stored about television. */
export class Guide extends Repository {
  readonly channels: Channels;
  readonly elements: Elements;
  readonly copies: Copies;
  readonly follows: Follows;
  readonly lineups: Lineups;
  readonly playlists: Playlists;
  readonly programmePages: ProgrammePages;
  readonly pruning: Pruning;
  readonly savedSearches: SavedSearches;
  readonly schedule: Schedule;
  readonly search: ProgrammeSearch;
  readonly stations: Stations;
  readonly tracked: TrackedShowings;

  constructor(database: Database) {
    super(database);
    this.channels = new Channels(database);
    this.elements = new Elements(database);
    this.copies = new Copies(database);
    this.follows = new Follows(database);
    this.lineups = new Lineups(database);
    this.playlists = new Playlists(database);
    this.programmePages = new ProgrammePages(database);
    this.pruning = new Pruning(database);
    this.savedSearches = new SavedSearches(database);
    this.schedule = new Schedule(database);
    this.search = new ProgrammeSearch(database);
    this.stations = new Stations(database);
    this.tracked = new TrackedShowings(database);
  }

  draft(plan: DraftPlan): Draft {
    return new Draft(this.database, this.stations, plan);
  }
}
