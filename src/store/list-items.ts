import { Repository } from './database.ts';

export class ListItems extends Repository {}
