import type { Command } from 'commander';

export function addListCommands(_program: Command): void {}
