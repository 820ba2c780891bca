import type { ShopTerms } from '../trend/delivery.ts';
import { Repository } from './database.ts';

/** A shop is known by the name that its offers have as their `vendor`. */
export class Shops extends Repository {
  termsOf(name: string): ShopTerms | undefined {
    const [json] = this.database.column<string>('SELECT terms FROM shops WHERE name = ?', name);
    return json === undefined ? undefined : (JSON.parse(json) as ShopTerms);
  }
}
