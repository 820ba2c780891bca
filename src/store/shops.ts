import { TidemarkError } from '../error.ts';
import { quoted } from '../text/phrases.ts';
import type { ShopTerms } from '../trend/delivery.ts';
import { Repository } from './database.ts';

export interface Shop {
  vendor: string;
  products: number;
  /** Those that its prices are in, the commonest first. */
  currencies: string[];
  /** Whether each of its pages does. */
  statesShipping: boolean;
  terms: ShopTerms;
}

interface ShopRow extends Pick<Shop, 'vendor' | 'products'> {
  currency: string | null;
  unstated: number;
}

const VENDOR = `coalesce(details ->> 'seller', site)`;
const OFFERS = 'FROM offers o JOIN sources s ON s.id = source_id AND deleted_at IS NULL';
const AT_HOST = `host IN (@host, 'www.' || @host) AND kind IN ('price', 'list')`;

/** A shop is known by the name that its offers have as their `vendor`. */
export class Shops extends Repository {
  /** Those with the most products first. */
  all(): Shop[] {
    return this.#where('').toSorted((a, b) => b.products - a.products || a.vendor.localeCompare(b.vendor));
  }

  /** Letter case counts only where it tells two shops apart. */
  get(name: string): Shop {
    const alike = this.#where(`WHERE ${VENDOR} = ? COLLATE NOCASE`, name);
    const shop = alike.length === 1 ? alike[0] : alike.find(({ vendor }) => vendor === name);
    if (!shop) throw new TidemarkError('not_found', `There is no shop ${quoted(name)}.`);
    return shop;
  }

  productIdsOf(name: string): number[] {
    return this.database.column(`SELECT DISTINCT product_id ${OFFERS} WHERE ${VENDOR} = ?`, name);
  }

  termsOf(name: string): ShopTerms | undefined {
    const [json] = this.database.column<string>('SELECT terms FROM shops WHERE name = ?', name);
    return json === undefined ? undefined : (JSON.parse(json) as ShopTerms);
  }

  setTerms(name: string, terms: ShopTerms): void {
    const json = JSON.stringify(terms);
    if (json === '{}') this.database.run('DELETE FROM shops WHERE name = ?', name);
    else this.database.run('INSERT OR REPLACE INTO shops VALUES (?, ?)', name, json);
  }

  /** What the pages at a host call their shop, the commonest name first. */
  namesAt(host: string): string[] {
    return this.database.column(
      `SELECT site FROM sources WHERE ${AT_HOST} AND site != @host GROUP BY site ORDER BY count(*) DESC, min(id)`,
      { host },
    );
  }

  /** Names a shop that went by its host, and keeps its terms. Returns the sources that it renamed. */
  nameHost(host: string, name: string): number[] {
    const names = { host, name };
    this.database.run('UPDATE OR IGNORE shops SET name = @name WHERE name = @host', names);
    return this.database.column(
      `UPDATE sources SET site = @name WHERE ${AT_HOST} AND site = @host RETURNING id`,
      names,
    );
  }

  #where(condition: string, ...parameters: unknown[]): Shop[] {
    const rows = this.database.all<ShopRow>(
      `SELECT ${VENDOR} AS vendor, currency, count(DISTINCT product_id) AS products,
         count(amount) - count(shipping) AS unstated
       ${OFFERS} LEFT JOIN prices p ON p.offer_id = o.id
         AND p.at = (SELECT at FROM prices WHERE offer_id = o.id AND amount NOT NULL ORDER BY at DESC LIMIT 1)
       ${condition} GROUP BY vendor, currency ORDER BY products DESC`,
      ...parameters,
    );
    return [...Map.groupBy(rows, ({ vendor }) => vendor)].map(([vendor, own]) => ({
      vendor,
      products: own.reduce((sum, { products }) => sum + products, 0),
      currencies: own.flatMap(({ currency }) => currency ?? []),
      statesShipping: own.every(({ unstated }) => unstated === 0) && own.some(({ currency }) => currency),
      terms: this.termsOf(vendor) ?? {},
    }));
  }
}
