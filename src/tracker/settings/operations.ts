import { importCookies } from './cookies-import.ts';
import { networkOperations } from './network.ts';
import { storageOperations } from './storage.ts';

export const settingOperations = { ...networkOperations, importCookies, ...storageOperations };
