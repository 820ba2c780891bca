import type { Command } from 'commander';
import { addLineupCommands } from './guide/lineups.ts';
import { addSearchCommand } from './guide/search.ts';
import { addWatchingCommands } from './guide/watching.ts';

export function addGuideCommands(program: Command): void {
  addSearchCommand(program);
  const guide = program.command('guide').description('channels, saved searches and reminders');
  addLineupCommands(guide);
  addWatchingCommands(guide);
}
