// The work that can be long or large. Each job takes and gives plain data, and runs in the pool.
import { readProgrammeDetails, type ProgrammeDetails } from '../../reader/guide/details.ts';
import { findDays } from '../../reader/guide/navigation/days.ts';
import { findGuideNavigation } from '../../reader/guide/navigation/navigation.ts';
import { submitForms } from '../../reader/page/forms.ts';
import { diffStructure } from '../../reader/diff/diff.ts';
import { outlineOf } from '../../reader/outline/outline.ts';
import { hintAt } from '../../reader/outline/point.ts';
import { openContent } from '../../reader/page/open.ts';
import { summariseTables } from '../../reader/table/summaries.ts';
import { findSelected } from '../extension/selected.ts';
import { makeThumbnail } from '../pictures/thumbnail.ts';
import { findOffer } from '../products/find-offer.ts';
import { learn } from '../../reader/learn.ts';
import type { Page } from '../../reader/page/page.ts';
import { readWorksheets } from '../../reader/page/worksheets.ts';
import { read } from '../../reader/read.ts';
import { findSearches, readOpenSearch } from '../../reader/search/find.ts';
import { readResults } from '../../reader/search/results.ts';
import { makeDailyBackup } from '../../store/backups.ts';

function readDetails(page: Page): ProgrammeDetails {
  return readProgrammeDetails(openContent(page));
}

export const JOBS = {
  learn,
  read,
  readDetails,
  diffStructure,
  findDays,
  findGuideNavigation,
  findOffer,
  findSearches,
  findSelected,
  readOpenSearch,
  readResults,
  readWorksheets,
  hintAt,
  makeDailyBackup,
  makeThumbnail,
  outlineOf,
  submitForms,
  summariseTables,
};

export type Jobs = typeof JOBS;
