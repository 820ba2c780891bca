import type { Recipe } from '../reader/reading.ts';
import { Repository } from './database.ts';

export interface RecipeVersion {
  id: number;
  at: number;
  origin: 'learned' | 'repaired' | 'user';
  reason: string | null;
  /** When the user refused this repair. */
  undoneAt: number | null;
  recipe: Recipe;
}

type RecipeRow = Omit<RecipeVersion, 'recipe'> & { recipe: string };

const SELECT = 'SELECT id, at, origin, reason, undone_at AS undoneAt, recipe FROM recipes';

function fromRow(row: RecipeRow): RecipeVersion {
  return { ...row, recipe: JSON.parse(row.recipe) as Recipe };
}

export class Recipes extends Repository {
  /** Adds a version and makes it the source's current one. */
  add(sourceId: number, version: Omit<RecipeVersion, 'id' | 'undoneAt'>): number {
    const id = this.database.insert(
      `INSERT INTO recipes (source_id, at, origin, reason, recipe)
       VALUES (@sourceId, @at, @origin, @reason, @recipe)`,
      { ...version, sourceId, recipe: JSON.stringify(version.recipe) },
    );
    this.use(sourceId, id);
    return id;
  }

  use(sourceId: number, id: number): void {
    this.database.run('UPDATE sources SET recipe_id = ? WHERE id = ?', id, sourceId);
  }

  /** Keeps a version's idea of what is normal up to date, which is no new version. */
  refresh(id: number, recipe: Recipe): void {
    this.database.run('UPDATE recipes SET recipe = @json WHERE id = @id AND recipe != @json', {
      id,
      json: JSON.stringify(recipe),
    });
  }

  markUndone(id: number, at: number): void {
    this.database.run('UPDATE recipes SET undone_at = ? WHERE id = ?', at, id);
  }

  get(id: number): RecipeVersion {
    return fromRow(this.database.get<RecipeRow>(`${SELECT} WHERE id = ?`, id)!);
  }

  current(sourceId: number): RecipeVersion {
    const sql = `${SELECT} WHERE id = (SELECT recipe_id FROM sources WHERE id = ?)`;
    return fromRow(this.database.get<RecipeRow>(sql, sourceId)!);
  }

  /** Whether the newest version is a repair that the user refused. */
  lastWasUndone(sourceId: number): boolean {
    const sql = 'SELECT undone_at FROM recipes WHERE source_id = ? ORDER BY id DESC LIMIT 1';
    return this.database.column<number | null>(sql, sourceId)[0] != null;
  }

  /** Newest first. */
  versions(sourceId: number): RecipeVersion[] {
    return this.database
      .all<RecipeRow>(`${SELECT} WHERE source_id = ? ORDER BY id DESC`, sourceId)
      .map(fromRow);
  }
}
