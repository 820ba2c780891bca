import type { Command } from 'commander';

const EXAMPLES: Record<string, string[]> = {
  add: [
    'add https://shop.example/drive-8tb --every 2h',
    'add https://shop.example/drive-8tb --field amount=249.99',
    'add https://shop.example/drive --variant "2 TB" --variant "4 TB"',
    'add https://other.example/drive-8tb --to 3 --target 150',
    "add 'https://tv.example/?day={date}' --days 7 --timezone Europe/London",
  ],
  extract: ['extract https://shop.example/drive-8tb', 'extract saved.html --kind list --json'],
  check: ['check', 'check 3 4'],
  edit: ['edit 3 --at 08:00,20:00', 'edit 3 --url https://shop.example/new-address'],
  history: ['history 3', 'history 3 --json'],
  elsewhere: ['elsewhere 1', 'elsewhere --build 1 --track'],
  merge: ['merge 1 6 11'],
  repair: ['repair 3', 'repair 3 --accept', 'repair 3 --field amount=css:.now'],
  replay: ['replay 3', 'replay 3 --all --apply'],
  network: ['network --proxy http://proxy.example:3128'],
  serve: ['serve --port 8080'],
};

export function addExamples(program: Command): void {
  for (const command of program.commands) {
    const lines = EXAMPLES[command.name()]?.map((example) => `  tidemark ${example}`);
    if (lines) command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
  }
}
