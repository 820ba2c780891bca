export type Genre =
  | 'children'
  | 'documentary'
  | 'film'
  | 'sport'
  | 'news'
  | 'music'
  | 'entertainment'
  | 'drama';

/** Each stem is found anywhere in a word, for the languages that join words. `<` and `>` mark a word's ends. */
function genre(id: Genre, stems: string): { id: Genre; pattern: RegExp } {
  const source = foldStem(stems).trim().replaceAll(/\s+/g, '|');
  const bounded = source.replaceAll('<', '(?<!\\p{L})').replaceAll('>', '(?!\\p{L})');
  return { id, pattern: new RegExp(bounded, 'u') };
}

function foldStem(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/[\u0300-\u036f]/g, '');
}

/** The first that fits wins: a "Kinderfilm" is for children, and a "Sports drama" that is a "Movie" is a film. */
const GENRES = [
  genre(
    'children',
    `child <kids <youth cartoon preschool kinder jugend zeichentrick jeunesse <enfant dessins?.anim infantil niños
     dibujos bambini ragazzi carton[ei] crianças desenho jeugd tekenfilm <barn <børn <lasten <lapset dzieci <bajk
     <děti <dětsk gyerek <copii çocuk детск детям <дети дитяч мульт παιδικ أطفال ילדים アニメ キッズ 少儿 儿童 兒童 어린이`,
  ),
  genre(
    'documentary',
    `docu doku factual <nature> <natur> naturaleza <natura> wildlife <history> <histoire> geschichte <historia>
     <storia> education <wissen> wissenschaft <sciences?>(?!.fi) <ciencia>(?!.fic) reportage découverte belgesel
     документ познават ντοκιμαντ وثائقي תעודה ドキュメンタリ 纪录 紀錄 다큐`,
  ),
  genre(
    'film',
    `film movie <cine> cinema <kino película largometraje elokuva sinema фильм фільм <кино ταινί فيلم أفلام סרט
     映画 电影 電影 영화`,
  ),
  genre(
    'sport',
    `<e?sport (motor|winter|rad|wasser|kampf)sport <spor> deport desport urheilu football soccer fu(ß|ss)ball fútbol
     futebol calcio voetbal fotbol fodbold tennis <golf> rugby cricket basket baseball hockey cycling cyclisme
     ciclismo athletics boxing спорт футбол αθλητ رياض ספורט スポーツ 体育 體育 스포츠`,
  ),
  genre(
    'news',
    `<news current.affairs weather politi nachrichten <wetter <info> informati informac actualit actualidad
     <journa(a)?l> météo notici notizi telegiornale attualità jornal nieuws nyhet nyhed uutis wiadomo zpráv <hír(ek|műsor)
     <știri <haber новост новини информац ειδήσ أخبار חדשות ニュース 報道 新闻 新聞 뉴스`,
  ),
  genre(
    'music',
    `musi[ckq](?![)]) muziek musiikki muzy[kc] müzik muzic hudb <zene concert konzert concierto ^opera>
     музык музик μουσικ موسيق מוזיקה 音楽 音乐 音樂 음악`,
  ),
  genre(
    'entertainment',
    `entertain <(game|talk|quiz)?shows?> <quiz <talk> reality variety unterhaltung divertiss <jeux?> variété réalité
     entreten concurso intratten varietà amusement underhåll underhold viihde rozrywk teleturniej zábav szórakoz
     eğlence yarışma развлека розважа <шоу ψυχαγωγ ترفيه בידור バラエティ 综艺 綜藝 예능`,
  ),
  genre(
    'drama',
    `dram[ame] seri[ea] sitcom <soap comed komed komöd commedia crime krimi thriller mystery fiction ficci <sci-fi
     feuilleton policier novela sarja sorozat <dizi сериал серіал драма комеди σειρ مسلسل دراما סדרה דרמה ドラマ 电视剧
     劇集 드라마`,
  ),
];

/** A guide has few categories and many programmes. */
const MOST_RANKS_KEPT = 10_000;
const ranks = new Map<string, number>();

function rankOf(category: string): number {
  let rank = ranks.get(category);
  if (rank === undefined) {
    const folded = foldStem(category);
    rank = GENRES.findIndex(({ pattern }) => pattern.test(folded));
    if (ranks.size === MOST_RANKS_KEPT) ranks.clear();
    ranks.set(category, rank);
  }
  return rank;
}

/** A programme's genre, with the category that gave it. */
export function genreOf(categories: string[]): { id: Genre; category: string } | undefined {
  const [category] = categories.filter((each) => rankOf(each) >= 0).sort((a, b) => rankOf(a) - rankOf(b));
  return category === undefined ? undefined : { id: GENRES[rankOf(category)]!.id, category };
}
