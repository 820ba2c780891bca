import { Repository } from '../database.ts';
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
  readonly channels = new Channels(this.database);
  readonly elements = new Elements(this.database);
  readonly copies = new Copies(this.database);
  readonly follows = new Follows(this.database);
  readonly lineups = new Lineups(this.database);
  readonly playlists = new Playlists(this.database);
  readonly programmePages = new ProgrammePages(this.database);
  readonly pruning = new Pruning(this.database);
  readonly savedSearches = new SavedSearches(this.database);
  readonly schedule = new Schedule(this.database);
  readonly search = new ProgrammeSearch(this.database);
  readonly stations = new Stations(this.database);
  readonly tracked = new TrackedShowings(this.database);

  draft(plan: DraftPlan): Draft {
    return new Draft(this.database, this.stations, plan);
  }
}
