// npm run bench -- [--only SUITE]… [FOLDER…]
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import type { Suite } from './measure.ts';

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', multiple: true } },
});
const suitesFolder = new URL('suites/', import.meta.url);
const names = values.only ?? readdirSync(suitesFolder).map((file) => file.replace(/\.ts$/, ''));

console.log(`Node ${process.version}, ${process.arch}, ${availableParallelism()} cores`);
for (const name of names) {
  const { suite } = (await import(new URL(`${name}.ts`, suitesFolder).href)) as { suite: Suite };
  console.log(`\n${name}`);
  for (const { work, measured, target, met } of await suite({ folders })) {
    console.log(`  ${met ? 'met   ' : 'MISSED'} ${work}: ${measured} (target: ${target})`);
  }
}
