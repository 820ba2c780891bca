// node read-xml.ts FILE
// Reads a file as events in a process of its own, and prints the number of elements and the peak memory.
import { createReadStream } from 'node:fs';
import { readXml } from '../../src/markup/index.ts';

let elements = 0;
for await (const events of readXml(createReadStream(process.argv[2]!))) {
  for (const event of events) if (event.type === 'open') elements++;
}
console.log(JSON.stringify({ elements, peakKilobytes: process.resourceUsage().maxRSS }));
