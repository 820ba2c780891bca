// The commands for working out a page. Their work is imported on use, so that other commands start fast.
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Document } from '../../markup/index.ts';
import { wholeNumber } from '../arguments.ts';
import { type CommonOptions, print } from '../output.ts';
import type { FindOptions, SelectOptions } from './matches.ts';
import { withPageOptions, openDocument } from './open.ts';
import type { TableFlags } from './table.ts';
import { gridText } from '../grid-text.ts';

const PAGE_HELP = 'a file, an address, or - for standard input';

/** Makes the command's action: open the page that its first argument names, and then do the work. */
function onPage<Options>(
  command: Command,
  work: (document: Document, options: CommonOptions & Options, argument?: string) => unknown,
): void {
  withPageOptions(command).action(async () => {
    const [place, argument] = command.args;
    await work(
      await openDocument(command, place!),
      command.optsWithGlobals() as CommonOptions & Options,
      argument,
    );
  });
}

export function addPageCommands(program: Command): void {
  const pageCommand = (name: string, description: string): Command =>
    program.command(name).description(description).argument('<page>', PAGE_HELP);

  addTree(pageCommand('tree', "show a page's tree, as a browser builds it"));
  addText(pageCommand('text', 'show the text that a reader sees on a page'));
  addLinks(pageCommand('links', "list a page's links"));
  addSelect(pageCommand('select', 'show the elements that a CSS selector matches'));
  addFind(pageCommand('find', 'search a page by text, tag, attribute or source'));
  addLint(pageCommand('lint', "report the faults in a page's markup"));
  addTable(pageCommand('table', "list a page's tables, or print one"));
}

function addTree(command: Command): void {
  command.option('--depth <levels>', 'show only this many levels', wholeNumber);
  onPage<{ depth?: number }>(command, async (document, options) =>
    (await import('./tree.ts')).printTree(document, options),
  );
}

function addText(command: Command): void {
  command.option('--hidden', 'include hidden elements');
  onPage<{ hidden?: boolean }>(command, (document, options) => {
    const page = { title: document.title, text: document.toText({ includeHidden: options.hidden }) };
    print(options, page, ({ text }) => text);
  });
}

function absoluteAddress(text: string): string {
  if (!URL.canParse(text))
    throw new InvalidArgumentError('It must be a whole address, such as https://example.com/.');
  return text;
}

function addLinks(command: Command): void {
  command.option('--url <address>', 'where a saved page came from, to resolve its links', absoluteAddress);
  onPage(command, (document, options) => {
    const links = document.links.map(({ url, text, element }) => ({ url, text, line: element.line }));
    print(options, links, () => gridText(links.map(({ url, text }) => [url, text])));
  });
}

function addSelect(command: Command): void {
  command
    .argument('<selector>', 'a CSS selector')
    .option('--attribute <name>', "print this attribute's value in place of the text")
    .addOption(new Option('--markup', 'print the markup in place of the text').conflicts('attribute'));
  onPage<SelectOptions>(command, async (document, options, selector) =>
    (await import('./matches.ts')).printSelected(document, selector!, options),
  );
}

function addFind(command: Command): void {
  command
    .argument('[text]', 'text to look for, in scripts and comments too')
    .option('--tag <name>', 'only elements with this tag')
    .option('--attribute <name>', 'only elements with this attribute')
    .option('--value <text>', 'only elements with this text in an attribute')
    .option('--source <text>', 'only nodes with this text in their markup')
    .option('--regex', 'take each of these as a regular expression')
    .option('--next <tag>', 'show the next such element after each match');
  onPage<FindOptions>(command, async (document, options, text) =>
    (await import('./matches.ts')).printFound(document, text, options),
  );
}

function addLint(command: Command): void {
  onPage(command, ({ warnings }, options) => {
    const lines = warnings.map(({ line, column, type, message }) => [`${line}:${column}`, type, message]);
    print(options, warnings, () => gridText(lines) || 'The markup has no faults.');
  });
}

function addTable(command: Command): void {
  command
    .option('--index <number>', 'the table at this place, from 0', wholeNumber)
    .option('--id <id>', 'the table with this id or name')
    .option('--attribute <name[=value]>', 'the table with this attribute')
    .option('--text <text>', 'the table that holds this text')
    .option('--regex', 'take --text as a regular expression')
    .option('--list', 'list the tables, also with --json')
    .addOption(new Option('--csv', 'print as CSV').conflicts('list'))
    .option('--records', 'print the data rows under one header, with typed numbers')
    .addOption(
      new Option('--fill-down', "repeat values given only in a group's first row").implies({ records: true }),
    )
    .addOption(
      new Option('--links', 'add a column for the addresses that cells link to').implies({ records: true }),
    )
    .option('--header-rows <count>', 'how many rows at the top are headers', wholeNumber);
  onPage<TableFlags>(command, async (document, options) =>
    (await import('./table.ts')).printTables(document, options),
  );
}
