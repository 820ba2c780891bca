import { expect, test } from 'vitest';
import { genreOf } from '../../src/text/genres.ts';

test.each([
  [
    'film',
    'Movie|Movie / Drama|Spielfilm|Téléfilm|Cine|Película|Elokuva|Художественный фильм|Ταινία|映画|영화',
  ],
  ['sport', 'Sports event|Motorsport|Fußball|Deportes|Desporto|Calcio|Urheilu|Spor|Спорт|スポーツ|体育'],
  [
    'news',
    'News / Current affairs|Nachrichten|Actualités|Informativo|Notizie|Nieuws|Wiadomości|Новости|أخبار',
  ],
  [
    'children',
    "Children's / Youth programs|Kinderfilm|Dessin animé|Infantil|Børn|Dla dzieci|Çocuk|Мультфильм",
  ],
  [
    'documentary',
    'Documentary|Dokumentarfilm|Documental|Nature|Education / Science / Factual topics|Belgesel',
  ],
  ['music', 'Music / Ballet / Dance|Musique|Música|Muzyka|Konzert|Opera|Музыка'],
  ['entertainment', 'Show / Game show|Unterhaltung|Divertissement|Entretenimiento|Reality|Viihde|バラエティ'],
  ['drama', 'Drama|Série|Soap opera|Sitcom|Krimi|Science fiction|Ciencia ficción|Telenovela|Сериал|ドラマ'],
  [undefined, 'Transport|Medicine|Showbiz|Arts / Culture (without music)|Shopping|Other|'],
])('%s is known in many languages', (genre, categories) => {
  expect(categories.split('|').filter((category) => genreOf([category])?.id !== genre)).toEqual([]);
});

test('of several categories, the most telling one decides', () => {
  expect(genreOf(['Series', 'Western', 'Sports event'])).toMatchObject({
    id: 'sport',
    category: 'Sports event',
  });
  expect(genreOf(['Drama', 'Sport', 'Movie'])?.id).toBe('film');
});
