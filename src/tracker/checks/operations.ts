import { cancelChecks, checkDue, checkNow } from './check.ts';

export const checkOperations = { checkDue, checkNow, cancelChecks };
