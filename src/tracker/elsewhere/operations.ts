import { findElsewhere } from './find.ts';
import { trackMatches } from './track.ts';

export const elsewhereOperations = { findElsewhere, trackMatches };
