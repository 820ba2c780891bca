export const listOperations = {};
