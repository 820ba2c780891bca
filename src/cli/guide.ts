import type { Command } from 'commander';
import { addChannelCommands } from './guide/channels.ts';
import { addPlaylistCommands } from './guide/playlists.ts';
import { addFeedCommand } from './guide/feed.ts';
import { addLineupCommands } from './guide/lineups.ts';
import { addOfferCommand } from './guide/offer.ts';
import { addSearchCommand } from './guide/search.ts';
import { addWatchingCommands } from './guide/watching.ts';

export function addGuideCommands(program: Command): void {
  addSearchCommand(program);
  const guide = program.command('guide').description('channels, saved searches and reminders');
  addOfferCommand(guide);
  addLineupCommands(guide);
  addChannelCommands(guide);
  addPlaylistCommands(guide);
  addFeedCommand(guide);
  addWatchingCommands(guide);
}
