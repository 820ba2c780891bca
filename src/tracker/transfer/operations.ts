import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { validated } from '../../validated.ts';
import type { importFile as readFile } from './import.ts';
import { type ImportChoices, importChoices } from './import-choices.ts';

/** The readers of YAML and ZIP are loaded only when a file comes. */
async function importFile(
  context: Context,
  path: string,
  choices: ImportChoices,
  progress?: SharedArrayBuffer,
): ReturnType<typeof readFile> {
  return (await import('./import.ts')).importFile(
    context,
    path,
    validated(importChoices, choices),
    new Progress(progress),
  );
}

function copyWithoutSecrets({ store }: Context, file: string): void {
  store.transfers.copyWithoutSecrets(file);
}

export const transferOperations = { importFile, copyWithoutSecrets };
