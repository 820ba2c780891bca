import { Repository } from './database.ts';

export class Pictures extends Repository {}
