export const elsewhereOperations = {};
