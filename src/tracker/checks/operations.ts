import { cancelChecks, checkDue, checkNow } from './rounds.ts';

export const checkOperations = { checkDue, checkNow, cancelChecks };
