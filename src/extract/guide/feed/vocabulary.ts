import { fold } from '../../../text/tidy.ts';

/** The words that programmers put in keys, by what they mean. Accents are left out. */
const WORDS = {
  start: `start starts starting begin begins beginning from since onset initial inicio ini inici inizio debut
    beginn anfang von comienzo comeco desde aanvang alku algus sakums pradzia poczatek zacatek zaciatok
    pocetak zacetek kezdes kezdet inceput baslangic baslama mulai upphaf batdau nachalo od st sta strt beg bgn deb 開始 开始 시작`,
  stop: `stop end ends ending finish finished until till til to fin fim final fine ende bis hasta termino
    einde eind slut slutt loppu lopp koniec konec kraj vege sfarsit bitis selesai ketthuc schluss konets et 終了 结束 종료`,
  time: `time times timestamp ts tm hm hhmm hms dt datetime epoch unix millis hour clock when hora horario heure horaire
    ora orario zeit uhrzeit tijd tid aika godzina czas cas vreme vrijeme saat jam waktu vremya air airing
    aired onair broadcast schedule scheduled slot emision emissao exibicao diffusion sendung tx 時間 时间`,
  date: `date day weekday dow wochentag fecha dia jour datum tag giorno dag dato paiva dzien den tarih tanggal ymd 日付 日期`,
  utc: `utc gmt zulu`,
  zone: `timezone tz zone`,
  length: `duration dur length len runtime period minutes mins seconds secs duracion duracao duree durata
    dauer duur varighet kesto trajanje delka sure durasi`,
  title: `title ttl tit titulo titre titel titolo titol tittel titill tytul titul titlu naslov cim baslik judul otsikko
    pealkiri pavadinimas nosaukums zaglavie tieude 番組名 标题 タイトル 제목 название`,
  headline: `headline heading header caption`,
  name: `name nm nombre nome nom naam navn namn nimi nazwa nazev nazov naziv nazvanie nev nume adi isim nama
    label callsign bezeichnung denumire ten 名称`,
  programme: `program programme programa programma prog prg pgm event evento emission emisiune sending
    epg listing audycja porad musor acara ohjelma asset movie beitrag relacia oddaja emisija saade laida chuongtrinh`,
  series: `series serie serial brand show grandparent`,
  episode: `episode ep episodio episod folge aflevering avsnitt jakso odcinek capitulo puntata bolum subtitle
    subtitulo sottotitolo untertitel sous sub secondary soustitre ondertitel undertitel undirtitill podtitul podtytul podnaslov
    alcim alaotsikko`,
  season: `season saison temporada stagione staffel seizoen sasong sesong kausi sezon`,
  number: `number num no nr numero nummer position pos index order`,
  description: `description desc descr synopsis syn summary plot overview abstract about detail details teaser
    blurb lead story storyline descripcion descricao descrizione sinopsis sinopse sinossi resume resumen
    resumo trama beschreibung inhalt omschrijving beskrivelse beskrivning kuvaus lysing opis popis leiras descriere
    aciklama ozet deskripsi 内容 概要`,
  category: `category categories cat genre genero genere categoria categorie kategorie kategoria kategori
    gatunek zanr mufaj theme topic subgenre subcategory`,
  kind: `type kind tipo typ format section`,
  channel: `channel chan ch chn station service network canal canale chaine kanal kanaal kanava sender zender
    cadena emisora csatorna stanice broadcaster publishedon 频道 チャンネル 채널`,
  link: `url uri link href permalink weblink web share canonical`,
  id: `id ids uid uuid guid pid sid crid key code cod ref slug hash identifier`,
  variant: `original orig short sort alt alternate alternative second english normalized search seo abbr old
    padded padding vps pdc topline kicker dachzeile nadtitul pretitle surtitre antetitulo`,
  aside: `image images img picture pic photo poster thumb thumbnail logo icon cover banner background file
    actor cast director presenter host author person people credit crew writer producer team rating age
    parental country language lang audio color colour css class style status flag badge
    created creation updated update modified published publish release released expires expiry expiration
    available availability catchup replay restart startover vod pvr npvr recording license licence
    rights valid server current now last next previous prev premiere year offer price provider package
    product review comment sponsor trailer button action location venue award keyword typename
    related similar recommended recommendation promo advert clip segment chapter marker cuepoint
    organizer organiser creator owner publisher`,
  filler: `value text txt data attributes attribute fields node item items content info meta metadata string
    str display formatted local main primary full long default en iso at of the is in list result results
    response record video tv rendered cdata`,
};

/** What a word in a key means; `unknown` if it is not in the vocabulary. */
export type Concept = keyof typeof WORDS | 'unknown';

/** Shorter words turn up inside others by chance, so they count only when they stand alone. */
const SHORTEST_STEM = 4;
const LONGEST_KEY = 80;

let dictionary: { concepts: Map<string, Concept>; stems: RegExp } | undefined;

function buildDictionary(): NonNullable<typeof dictionary> {
  const concepts = new Map<string, Concept>();
  for (const [concept, words] of Object.entries(WORDS)) {
    for (const word of words.split(/\s+/)) concepts.set(word, concept as Concept);
  }
  const stems = [...concepts.keys()]
    .filter((word) => word.length >= SHORTEST_STEM)
    .sort((a, b) => b.length - a.length);
  return { concepts, stems: new RegExp(`(${stems.join('|')})`) };
}

/** The meanings in a key such as `eventStartTime`, `start_utc` or `showname`. */
export function conceptsOf(key: string): Concept[] {
  const { concepts, stems } = (dictionary ??= buildDictionary());
  const meaningOf = (word: string): Concept | undefined =>
    concepts.get(word) ?? concepts.get(word.replace(/s$/, ''));
  const whole = concepts.get(key.toLowerCase());
  if (whole) return [whole];
  const spaced = key
    .slice(0, LONGEST_KEY)
    .replaceAll(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
  // In "recordStart" the word is no filler: a recording starts early.
  const words =
    fold(spaced)
      .replace(/^rec(?:ord)?[ _-]?(?=start|begin|stop|end)/, 'recording ')
      .match(/\p{L}+/gu) ?? [];
  return words
    .flatMap((word) =>
      meaningOf(word) ? [word] : word.split(stems).filter((part) => part.length > 1 || part === word),
    )
    .map((word) => meaningOf(word) ?? 'unknown');
}

/** Points for or against a key, by the meanings in it. */
export type Weights = Partial<Record<Concept, number>>;

export function weigh(concepts: Set<Concept>, weights: Weights): number {
  let points = 0;
  for (const concept of concepts) points += weights[concept] ?? 0;
  return points;
}
