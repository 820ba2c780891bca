import { collapseWhitespace } from '../text/whitespace.ts';
import { asciiDigits } from './digits.ts';

const HOURS = String.raw`h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|uur|u|tim|t|godz|saat|sa|ч|час[аов]*|時間|小时|小時|시간`;
const MINUTES = String.raw`m|mn|min[a-zá-ž]*|dk|dakika|perc|menit|мин[а-я]*|хв|λεπτά|分钟|分鐘|分|분|دقيقة|دقیقه|דקות|phút|นาที|['′’]`;

const ISO_DURATION = /^P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?$/i;
const WORDED = new RegExp(
  String.raw`^(?:(\d{1,2}(?:[.,]\d+)?) ?(?:${HOURS})\.?,? ?(?:(\d{1,2}) ?(?:${MINUTES})?)?|(\d{1,4}) ?(?:${MINUTES}))\.?$`,
  'iu',
);
const LONGEST_TEXT = 32;

/** The minutes in a text that tells only a length: "45 min", "1 h 30", "1時間30分", "PT1H30M". */
export function parseDuration(text: string): number | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const plain = collapseWhitespace(asciiDigits(text));
  const iso = ISO_DURATION.exec(plain);
  if (iso) {
    const [days = 0, hours = 0, minutes = 0, seconds = 0] = iso.slice(1).map((n) => Number(n ?? 0));
    return (days * 24 + hours) * 60 + minutes + seconds / 60;
  }
  const worded = WORDED.exec(plain);
  if (!worded) return undefined;
  const hours = Number(worded[1]?.replace(',', '.') ?? 0);
  return hours * 60 + Number(worded[2] ?? worded[3] ?? 0);
}
