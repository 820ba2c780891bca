import { enableCodeCache } from '../code-cache.ts';

enableCodeCache();
void import('./main.ts');
