// The work that a page can make long or large. Each job takes and gives plain data, and runs in the pool.
import { readProgrammeDetails, type ProgrammeDetails } from '../../reader/guide/details.ts';
import { learn } from '../../reader/learn.ts';
import { openContent } from '../../reader/page/content.ts';
import type { Page } from '../../reader/page/page.ts';
import { read } from '../../reader/read.ts';
import { compressPage } from '../../store/compression.ts';

function readDetails(page: Page): ProgrammeDetails {
  return readProgrammeDetails(openContent(page));
}

export const JOBS = { learn, read, readDetails, compressPage };

export type Jobs = typeof JOBS;
