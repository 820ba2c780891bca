export const pictureOperations = {};
