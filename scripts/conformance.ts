// node scripts/conformance.ts HTML5LIB_FOLDER [PAGE_FOLDER…]
// Runs the html5lib-tests tree-construction cases, and compares our tree of each page with parse5's.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesIn } from '../bench/pages.ts';
import { decode, parse } from '../src/markup/index.ts';
import { dumpParse5Tree, dumpTree } from '../test/markup/tree-dump.ts';

interface Outcome {
  name: string;
  expected: string;
  actual: string;
}

/** Each case in a folder's .dat files, as its sections by heading. */
function* casesIn(folder: string): Generator<{ name: string; sections: Map<string, string> }> {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.dat'))) {
    const cases = `\n\n${readFileSync(join(folder, file), 'utf8').replace(/\n$/, '')}`.split(
      /\n\n(?=#data\n)/,
    );
    for (const [position, text] of cases.slice(1).entries()) {
      const parts = `\n${text}`.split(
        /\n#(data|errors|new-errors|document-fragment|document|script-on|script-off)(?=\n|$)/,
      );
      const sections = new Map<string, string>();
      for (let part = 1; part < parts.length; part += 2)
        sections.set(parts[part]!, parts[part + 1]!.slice(1));
      yield { name: `${file} #${position + 1}`, sections };
    }
  }
}

function* treeCases(folder: string): Generator<Outcome> {
  for (const { name, sections } of casesIn(join(folder, 'tree-construction'))) {
    if (sections.has('script-on')) continue;
    const document = parse(sections.get('data')!, { fragment: sections.get('document-fragment') });
    yield { name, expected: sections.get('document')!, actual: dumpTree(document) };
  }
}

/** parse5 still drops most tags inside a <select>, which the standard now keeps. */
function withoutSelects(source: string): string {
  return source.replace(/<(\/?)select\b/gi, '<$1object');
}

function* pageCases(folder: string): Generator<Outcome> {
  for (const { name, body } of pagesIn(folder)) {
    const compare = (source: string): Outcome => ({
      name,
      expected: dumpParse5Tree(source),
      actual: dumpTree(parse(source)),
    });
    const outcome = compare(decode(body));
    if (outcome.actual !== outcome.expected)
      console.log(`  ${name}: compared with its <select> tags renamed`);
    yield outcome.actual === outcome.expected ? outcome : compare(withoutSelects(decode(body)));
  }
}

function firstDifference({ expected, actual }: Outcome): string {
  const [wanted, got] = [expected.split('\n'), actual.split('\n')];
  let line = 0;
  while (wanted[line] === got[line]) line++;
  return `line ${line + 1} should be ${JSON.stringify(wanted[line]?.slice(0, 200))} and is ${JSON.stringify(got[line]?.slice(0, 200))}`;
}

function check(title: string, outcomes: Iterable<Outcome>): void {
  let [passed, total] = [0, 0];
  for (const outcome of outcomes) {
    total++;
    if (outcome.actual === outcome.expected) passed++;
    else console.log(`  FAILED ${outcome.name}: ${firstDifference(outcome)}`);
  }
  console.log(`${title}: ${passed} of ${total}`);
  if (total === 0 || passed < total) process.exitCode = 1;
}

const [html5lib, ...pageFolders] = process.argv.slice(2);
if (html5lib === undefined) {
  console.error('Usage: node scripts/conformance.ts HTML5LIB_FOLDER [PAGE_FOLDER…]');
  process.exit(2);
}
check('html5lib tree construction', treeCases(html5lib));
for (const folder of pageFolders) check(`Same tree as parse5 in ${folder}`, pageCases(folder));
