import type { Command } from 'commander';

export function addGuideCommands(_program: Command): void {}
