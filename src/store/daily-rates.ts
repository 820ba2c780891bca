import { Repository } from './database.ts';

export class DailyRates extends Repository {}
