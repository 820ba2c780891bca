import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportXmltv } from '../../src/transfer/xmltv.ts';
import { having } from './needs.ts';
import { temporaryFolder } from './world.ts';

export const DTD = '/usr/share/xmltv/xmltv.dtd';
/** Debian's xmltv-util brings both the DTD and the validator. */
export const canValidate = () => having('xmltv-util', existsSync(DTD));
export const VALID = 'Validated ok.\n';
export const EVERY_ELEMENT = readFileSync(new URL('../xmltv/every-element.xml', import.meta.url), 'utf8');

/** What tv_validate_file says of a document. */
export function validation(document: string) {
  const file = join(temporaryFolder(), 'guide.xml');
  writeFileSync(file, document);
  return spawnSync('tv_validate_file', ['--dtd-file', DTD, file], { encoding: 'utf8' }).stdout;
}

export function exported(world, sourceIds?: number[]) {
  return [...exportXmltv(world.store, sourceIds)].join('');
}

export function importDocument(world, content: string | Uint8Array, choices = {}) {
  const path = join(world.folder, 'guide');
  writeFileSync(path, content);
  return world.tracker.transfer.importFile(path, { name: 'guide', ...choices });
}

export const NORTH = '<channel id="north.example"><display-name>North</display-name></channel>';

export function programme(children = '<title>News</title>', times = 'start="20260610180000 +0000"') {
  return `<programme ${times} channel="north.example">${children}</programme>`;
}

export function guideOf(...entries: string[]) {
  return `<tv>${NORTH}${entries.join('')}</tv>`;
}
