import { add, addAll } from './add.ts';
import { updateSource } from './edit.ts';
import { extract, fetchPage } from './extract.ts';
import { guideNavigation } from './guide-setup.ts';
import { deleteSource, restoreSource } from './removal.ts';
import { outlinePage, pointAt } from './outlines.ts';
import { preview } from './preview.ts';

export const sourceOperations = {
  extract,
  fetchPage,
  preview,
  guideNavigation,
  outline: outlinePage,
  pointAt,
  add,
  addAll,
  updateSource,
  deleteSource,
  restoreSource,
};
