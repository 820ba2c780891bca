/** Genres in the main languages, folded. A column is one of genres only if many of its texts are, so a title may be among them. */
const GENRES = `film films movie movies cine cinema pelicula filme filmes telefilm elokuva фильм кино х/ф 映画 영화 电影 電影 فيلم סרט ταινια phim
  serie series serial seriado serija sorozat sarja dizi soap novela telenovela sitcom fiction сериал т/с ドラマ 드라마 电视剧 مسلسل סדרה σειρα ละคร
  drama drame comedy comedia comedie commedia komodie komedia komedi krimi crime thriller action accion acao horror romance western adventure aventura
  news nachrichten noticias noticiero informativo information informacion informacao informazione info actualite actualites jornalismo notizie nieuws
  nyheter nyheder uutiset haber hirek vesti vijesti wiadomosci zpravy stiri berita новости 報道 ニュース 情報 뉴스 보도 시사 新闻 新聞 أخبار חדשות ενημερωση ข่าว
  sport sports deporte deportes esporte esportes desporto spor urheilu olahraga спорт スポーツ 스포츠 体育 體育 رياضة ספורט
  football soccer futbol futebol fussball calcio voetbal fotboll fotbal fudbal nogomet футбол basketball basket baloncesto basquete kosarka баскетбол
  tennis tenis теннис golf rugby cricket hockey hokej хоккей handball rukomet volleyball odbojka boxing boxeo boks cycling ciclismo motorsport baseball
  doku factual reportage belgesel д/ф ドキュメンタリー 다큐 교양 教養 纪录片 وثائقي magazine magazin magazyn makasiini
  entertainment unterhaltung divertissement entretenimiento entretenimento intrattenimento variedades variety amusement underholdning underhallning viihde
  rozrywka zabava eglence hiburan show talkshow reality quiz jeu concurso バラエティ バラエティー 예능 연예 오락 综艺 綜藝 ψυχαγωγια
  kids children children's kinder infantil jeunesse ragazzi jeugd barn cocuk anak детям м/ф м/с cartoon cartoons アニメ 애니 어린이
  music musik musica musical musique muziek muzyka музыка 音楽 음악 culture cultura cultural kultur kultura
  lifestyle weather religion education science nature history travel cooking shopping other otros 天気`;

/** "Krimiserie", "Documentaire", "Série dramatique", "talk show". */
const COMPOUND =
  /^(?:\p{L}+-?(?:serie|film|magazin)|(?:do[ck]ument|anima)\p{L}*|(?:serie|serial|telefilm|film|magazine|documentaire) (?:d[e'] ?)?\p{L}+|(?:talk|game)[ -]show)$/u;

let genres: Set<string> | undefined;

/** Whether a folded text is a genre, or a list that opens with one. */
export function isGenre(text: string): boolean {
  genres ??= new Set(GENRES.split(/\s+/));
  const [first = ''] = text.replace(/^tv /, '').split(/ ?[/,|·] ?/, 1);
  return genres.has(text) || genres.has(first) || COMPOUND.test(first);
}
