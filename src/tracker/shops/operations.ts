export const shopOperations = {};
