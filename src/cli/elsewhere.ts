import type { Command } from 'commander';

export function addElsewhereCommands(_program: Command): void {}
