import { wording } from '../../values/stock.ts';
import { enclosingFurniture } from '../structure/furniture.ts';
import { elementOf, linesOf } from '../text/lines.ts';
import { fold } from '../../text/tidy.ts';
import type { Reader } from './sources/reader.ts';

const LONGEST_NOTICE = 200;
const THINGS = 'results?|products?|items?|matches|listings?|offers?|ads|records|articles';

const saysNoResults = wording(
  `(?:no|(?<![\\d.,])0(?! (?:items?|products?)\\W*$)|zero) (?:matching |exact |search )?(?:${THINGS})(?! in (?:your|the) (?:cart|basket|bag))(?: (?:were |was )?found| for| match\\w*| available| to (?:show|display)| in this|\\W*$)
   (?:did not|didn['’]t|could not|couldn['’]t|can['’]t|cannot) (?:match|find|return) (?:any|anything|products)|nothing (?:was )?(?:found|match\\w+)
   keine? (?:passenden )?(?:ergebnisse?|treffer|produkte|angebote|suchergebnisse)|keine artikel gefunden|aucun (?:résultat|produit(?! dans))|(?:ningún|sin) resultados?|no (?:se (?:han )?encontr\\S+|hay (?:resultados|productos(?! en (?:el|tu))))
   nenhum (?:resultado|produto(?! no))|não (?:encontramos|há anúncios)|nessun (?:risultato|prodotto(?! nel))|geen (?:resultaten|producten gevonden)|brak (?:wyników|produktów)|inga (?:resultat|träffar)|ingen (?:resultater|treff)|ничего не найдено`,
  '見つかりません|該当する商品|没有找到|未找到|검색 ?결과가 없',
);

/**
 * The words with which a page says that it has no results. With `beforeOffset`, the page shows items
 * from there on, which may be suggestions; then only a heading or a notice that quotes the search counts.
 */
export function noResultsNotice({ content, looks }: Reader, beforeOffset?: number): string | undefined {
  const { document, format, page } = content;
  if (format !== 'html') return undefined;
  const searched = [...(URL.parse(page.url)?.searchParams.values() ?? [])]
    .map(fold)
    .filter((value) => value.length > 2);
  for (const line of linesOf(document)) {
    const [run] = line.runs;
    if (beforeOffset !== undefined && run.node.startOffset >= beforeOffset) break;
    const element =
      line.text.length <= LONGEST_NOTICE && saysNoResults(line.text) ? elementOf(run) : undefined;
    if (
      !element ||
      looks.isHidden(element) ||
      enclosingFurniture(element) ||
      element.closest('header, a, button')
    )
      continue;
    const isProminent =
      element.closest('h1, h2') || searched.some((value) => fold(line.text).includes(value));
    if (beforeOffset === undefined || isProminent) return line.text;
  }
  return undefined;
}
