import { Repository } from './database.ts';

export class Merges extends Repository {}
