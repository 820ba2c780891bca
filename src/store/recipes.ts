import type { Recipe } from '../reader/reading.ts';
import { Repository } from './database.ts';

export interface RecipeVersion {
  id: number;
  at: number;
  origin: 'learned' | 'repaired' | 'user';
  reason: string | null;
  /** When the user undid it. */
  undoneAt: number | null;
  recipe: Recipe;
  /** A reading that is less sure than this is held. */
  leastConfidence: number;
  /** For a version that came with a new address: the one before. */
  formerUrl: string | null;
}

/** A recipe, and how sure its readings must be. */
export type SettledRecipe = Pick<RecipeVersion, 'recipe' | 'leastConfidence'>;

type RecipeRow = Omit<RecipeVersion, 'recipe'> & { recipe: string };

const SELECT = `
  SELECT id, at, origin, reason, undone_at AS undoneAt, recipe, least_confidence AS leastConfidence,
    former_url AS formerUrl FROM recipes`;

function fromRow(row: RecipeRow): RecipeVersion {
  return { ...row, recipe: JSON.parse(row.recipe) as Recipe };
}

export class Recipes extends Repository {
  /** Adds a version and makes it the source's current one. */
  add(sourceId: number, version: Omit<RecipeVersion, 'id' | 'undoneAt' | 'formerUrl'>): number {
    const id = this.database.insert(
      `INSERT INTO recipes (source_id, at, origin, reason, recipe, least_confidence)
       VALUES (@sourceId, @at, @origin, @reason, @recipe, @leastConfidence)`,
      { ...version, sourceId, recipe: JSON.stringify(version.recipe) },
    );
    this.use(sourceId, id);
    return id;
  }

  use(sourceId: number, id: number): void {
    this.database.run('UPDATE sources SET recipe_id = ? WHERE id = ?', id, sourceId);
  }

  /** Keeps a version's idea of what is normal up to date, which is no new version. */
  refresh(id: number, { recipe, leastConfidence }: SettledRecipe): void {
    this.database.run(
      'UPDATE recipes SET recipe = @json, least_confidence = @leastConfidence WHERE id = @id AND recipe != @json',
      { id, json: JSON.stringify(recipe), leastConfidence },
    );
  }

  /** Keeps the address that a source has now with the version that is about to replace it. */
  keepAddress(id: number): void {
    this.database.run(
      `UPDATE recipes SET (former_url, former_site, former_request, former_guide) =
         (SELECT url, site, request, options -> 'guide' FROM sources WHERE id = source_id) WHERE id = ?`,
      id,
    );
  }

  restoreAddress({ id, formerUrl }: RecipeVersion): void {
    this.database.run(
      `UPDATE sources SET url = former_url, host = ?, site = former_site, request = former_request,
         options = json_patch(json_remove(options, '$.guide'), json_object('guide', json(former_guide)))
       FROM recipes r WHERE r.id = ? AND sources.id = r.source_id`,
      new URL(formerUrl!).host,
      id,
    );
  }

  markUndone(id: number, at: number): void {
    this.database.run('UPDATE recipes SET undone_at = ? WHERE id = ?', at, id);
  }

  get(id: number): RecipeVersion {
    return fromRow(this.database.get<RecipeRow>(`${SELECT} WHERE id = ?`, id)!);
  }

  currentId(sourceId: number): number {
    return this.database.column<number>('SELECT recipe_id FROM sources WHERE id = ?', sourceId)[0]!;
  }

  current(sourceId: number): RecipeVersion {
    return this.get(this.currentId(sourceId));
  }

  /** Whether the newest version for this address is one that the user undid. */
  lastWasUndone(sourceId: number): boolean {
    const sql =
      'SELECT undone_at FROM recipes WHERE source_id = ? AND (former_url IS NULL OR undone_at IS NULL) ORDER BY id DESC LIMIT 1';
    return this.database.column<number | null>(sql, sourceId)[0] != null;
  }

  /** Newest first. */
  versions(sourceId: number): RecipeVersion[] {
    return this.database
      .all<RecipeRow>(`${SELECT} WHERE source_id = ? ORDER BY id DESC`, sourceId)
      .map(fromRow);
  }
}
