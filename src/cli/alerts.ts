import type { Command } from 'commander';
import { plain } from '../text/controls.ts';
import type { Tracker } from '../tracker/runtime/tracker.ts';
import { addDestinationCommands } from './alerts/destinations.ts';
import { addQuietCommand } from './alerts/quiet.ts';
import { addRuleCommands } from './alerts/rules.ts';

/** Sends what is in the outbox, and tells of what is held up. That leaves the exit status to the checks. */
export async function deliverAndReport(tracker: Tracker): Promise<void> {
  for (const { id, name, waiting, error } of await tracker.alerts.deliverAlerts()) {
    const alerts = waiting === 1 ? 'An alert waits' : `${waiting} alerts wait`;
    console.error(plain(`${alerts} for destination ${id} (${name}): ${error}`));
  }
}

export function addAlertCommands(program: Command): void {
  addRuleCommands(program.command('rules').alias('rule').description('say what to be alerted to'));
  addDestinationCommands(
    program.command('channels').alias('channel').description('say where alerts are sent'),
  );
  addQuietCommand(program);
}
