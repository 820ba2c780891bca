import { add, addAll } from './add.ts';
import { deleteSource, restoreSource, updateSource } from './manage.ts';
import { outline, pointAt } from './outlines.ts';
import { preview } from './preview.ts';

export const sourceOperations = {
  preview,
  outline,
  pointAt,
  add,
  addAll,
  updateSource,
  deleteSource,
  restoreSource,
};
