import { networkOperations } from './network.ts';
import { storageOperations } from './storage.ts';

export const settingOperations = { ...networkOperations, ...storageOperations };
