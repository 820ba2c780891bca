import type { Command } from 'commander';

export function addShopCommands(_program: Command): void {}
