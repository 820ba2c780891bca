import { type Command, Option } from 'commander';
import type { Document } from '../../markup/index.ts';
import { withRequestFlags } from '../request-options.ts';

export interface SyntaxFlags {
  xml?: boolean;
  html?: boolean;
}

export function withPageOptions(command: Command): Command {
  return withRequestFlags(command)
    .option('--xml', 'read the page as XML, whatever it looks like')
    .addOption(new Option('--html', 'read the page as HTML, whatever it looks like').conflicts('xml'));
}

/** Undefined leaves it to the page. */
export function wantsXml({ xml, html }: SyntaxFlags): boolean | undefined {
  return html ? false : xml;
}

export async function openDocument(command: Command, place: string): Promise<Document> {
  const options = command.opts<SyntaxFlags & { url?: string }>();
  const [{ loadPage }, { openMarkup }] = await Promise.all([
    import('../load-page.ts'),
    import('../../sql/open-markup.ts'),
  ]);
  const page = await loadPage(command, place);
  return openMarkup({ ...page, url: options.url ?? page.url }, wantsXml(options));
}
