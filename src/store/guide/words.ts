// What is written to the word index, `programme_words`.
import { indexNames, indexProse, indexTitles } from '../search/spellings.ts';
import { parseList, type Person, type ProgrammeRow } from './programme.ts';

type Indexed = Pick<
  ProgrammeRow,
  'description' | 'title' | 'otherTitles' | 'episode' | 'categories' | 'people'
>;

/** The index's columns before `tags`, in their order. */
export function wordsOf({ description, title, otherTitles, episode, categories, people }: Indexed): string[] {
  return [
    indexProse(description),
    indexTitles([title, ...parseList<string>(otherTitles)]),
    indexNames(episode === null ? [] : [episode]),
    indexNames(parseList(categories)),
    indexNames(parseList<Person>(people).map(({ name }) => name)),
  ];
}
