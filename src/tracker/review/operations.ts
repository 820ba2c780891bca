import { editRecipe } from './edit-recipe.ts';
import { acceptProposal, ignoreBreak, teach } from './repair.ts';
import { replay } from './replay.ts';
import { reviewOf } from './review.ts';
import { trackSeparately } from './separate.ts';
import { undoRepair } from './undo.ts';

export const reviewOperations = {
  reviewOf,
  acceptProposal,
  teach,
  editRecipe,
  trackSeparately,
  ignoreBreak,
  undoRepair,
  replay,
};
