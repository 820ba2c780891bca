import { acceptProposal, editRecipe, ignoreBreak, replay, teach, undoRepair } from './repair.ts';
import { reviewOf } from './review.ts';

export const reviewOperations = {
  reviewOf,
  acceptProposal,
  teach,
  editRecipe,
  ignoreBreak,
  undoRepair,
  replay,
};
