import { constants } from 'node:os';
import type { Command } from 'commander';
import type { QuerySource } from '../sql/query.ts';
import { withStore } from './data-access.ts';
import { type CommonOptions, print } from './output.ts';
import { withPageOptions, type SyntaxFlags, wantsXml } from './page/open.ts';
import { gridText } from './grid-text.ts';

interface SqlOptions extends CommonOptions, SyntaxFlags {
  page?: string;
}

export function addSqlCommand(program: Command): void {
  const command = program
    .command('sql')
    .description('query your data, or a page, with read-only SQL')
    .argument('<query>', 'one SELECT statement')
    .option('--page <file|url|->', 'query this page: nodes, attributes, warnings, table_0…');
  withPageOptions(command).action(async (sql: string) => {
    const options = command.optsWithGlobals<SqlOptions>();
    // Leaving by `exit` takes the query's process along.
    process.once('SIGTERM', () => process.exit(128 + constants.signals.SIGTERM));
    const { rowObjects, runQuery } = await import('../sql/query.ts');
    const result = await runQuery(sql, sourceOf(command, options));
    print(options, rowObjects(result), () => gridText([result.columns, ...result.rows]));
    if (result.truncated)
      console.error(
        `Only the first ${result.rows.length} rows are shown; the limit is 100,000 rows or 64 MB.`,
      );
  });
}

async function sourceOf(command: Command, options: SqlOptions): Promise<QuerySource> {
  if (options.page !== undefined) {
    const { loadPage } = await import('./load-page.ts');
    return { page: await loadPage(command, options.page), xml: wantsXml(options) };
  }
  // Opening the store creates the database, or brings it up to date.
  const { databaseFile } = await import('../store/store.ts');
  return withStore(command, (store) => ({ file: databaseFile(store.dataFolder) }));
}
