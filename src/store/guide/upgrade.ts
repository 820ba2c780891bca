import type Sqlite from 'better-sqlite3';
import { similarity } from '../../text/similarity.ts';
import { searchTagsOf } from './tags.ts';
import { wordsOf } from './words.ts';

type NullableText = string | null;

/** The first release kept an episode as one text: "S2E5 The Letter". */
const EPISODE = /^(?:(?:S0*([1-9]\d{0,3})[ .]?)?E0*([1-9]\d{0,4})(?: |$))?(.*)/is;

/** Gives migrations what SQL cannot work out: the parts of an episode's text, and the words to index. */
export function defineUpgradeFunctions(connection: Sqlite.Database): void {
  connection.function('similarity', similarity);
  connection.function('episode_parts', (episode: string) => JSON.stringify(EPISODE.exec(episode)!.slice(1)));
  connection.function(
    'programme_tags',
    (lineupId: number, stationId: number, start: number, stop: number | null) =>
      searchTagsOf(lineupId, stationId, { start, stop }),
  );
  connection.table('words_of', {
    // One JSON array, because a null argument would give no row.
    parameters: ['texts'],
    columns: ['description', 'title', 'episode', 'category', 'people'],
    *rows(texts: unknown) {
      const [description, title, episode, categories] = JSON.parse(texts as string) as [
        NullableText,
        string,
        NullableText,
        NullableText,
      ];
      yield wordsOf({ description, title, episode, categories, otherTitles: null, people: null });
    },
  });
}
