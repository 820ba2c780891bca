import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FieldHint, Hints } from '../reader/hints/hints.ts';
import { type Kind, KINDS } from '../reader/kinds.ts';
import { wholeNumber } from './arguments.ts';

export interface HintOptions {
  field?: Record<string, FieldHint>;
  variant?: string[];
  table?: number;
  key?: string;
}

export interface ReadingOptions extends HintOptions {
  kind?: Kind;
  date?: string;
  timezone?: string;
}

const WAYS: Record<string, (text: string) => FieldHint> = {
  css: (text) => {
    const [, selector = text, attribute] = /^(.+)@([\w:-]+)$/.exec(text) ?? [];
    return { by: 'css', selector, attribute };
  },
  label: (label) => ({ by: 'label', label }),
  pattern: (pattern) => ({ by: 'pattern', pattern }),
  jsonpath: (path) => ({ by: 'jsonpath', path }),
  example: (value) => ({ by: 'example', value }),
  cell: (text) => {
    const [table = '', column, row] = text.split(',').map((part) => part.trim());
    if (column === undefined || row === undefined)
      throw new InvalidArgumentError('A cell is TABLE,COLUMN,ROW.');
    const coordinate = (part: string): number | string => (/^\d+$/.test(part) ? Number(part) : part);
    return { by: 'cell', table: wholeNumber(table), column: coordinate(column), row: coordinate(row) };
  },
};

function fieldHint(text: string, earlier: Record<string, FieldHint> = {}): Record<string, FieldHint> {
  const [, field, way = 'example', value] =
    new RegExp(`^(\\w+)=(?:(${Object.keys(WAYS).join('|')}):)?(.+)$`).exec(text) ?? [];
  if (!field || !value) throw new InvalidArgumentError('Write it as amount=249.99 or amount=css:.price.');
  return { ...earlier, [field]: WAYS[way]!(value) };
}

export function withHintOptions(command: Command): Command {
  return command
    .option(
      '--field <name=way>',
      'set a field by example (amount=249.99) or by css:, label:, cell:, pattern: or jsonpath:',
      fieldHint,
    )
    .option(
      '--variant <options>',
      'which size, colour or edition to follow, by its options ("2 TB") or its id',
      (variant: string, earlier?: string[]) => [...(earlier ?? []), variant],
    )
    .option('--table <index>', 'which table to read, from 0', wholeNumber)
    .option('--key <header>', "the column that tells a table's rows apart");
}

export function withReadingOptions(command: Command): Command {
  return withHintOptions(command)
    .addOption(new Option('--kind <kind>', 'what the page is (default: detected)').choices(KINDS))
    .option('--date <YYYY-MM-DD>', 'the day that a guide shows, if it does not say')
    .option('--timezone <zone>', 'the IANA zone of its clock times, such as Europe/London');
}

export function hintsOf({
  field: fields,
  variant: variants,
  table,
  key: keyColumn,
}: HintOptions): Hints | undefined {
  const variant = variants?.at(-1);
  return (fields ?? variant ?? table ?? keyColumn) === undefined
    ? undefined
    : { fields, variant, table, keyColumn };
}
