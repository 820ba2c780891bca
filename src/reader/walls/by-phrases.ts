import { WALL_OPENINGS, WALL_SIGNS } from '../lexicon/walls-clues.ts';
import { WALL_SENTENCES } from '../lexicon/walls-sentences.ts';
import { hostWithoutWww } from '../page/links.ts';
import { namesHost } from '../page/title.ts';
import { commonAncestor } from '../page/tree.ts';
import { countCharacters, isInSideBox, MOST_TEXT, type ShortPage, type WallLine } from './short-page.ts';
import { type Wall, wallOf } from './wall.ts';

/** The more specific first: a bot check may mention cookies, and any of them may say "error". */
const TYPES = ['challenge', 'region', 'maintenance', 'missing', 'login', 'fault', 'consent'] as const;
/** So little text leaves room for nothing but a widget and its caption. */
const BARE_TEXT = 300;
/** Under a real heading, only this many lines speak for the page; later ones are notices. */
const LEADING_LINES = 3;
/** Without a headline, a consent form must hold this share of the page's text. */
const CONSENT_SHARE = 0.7;
const LONGEST_SUBSCRIPTION_OFFER = 800;
/** What the scripts of bot-protection services leave in a page that has no text at all. */
const CHALLENGE_SCRIPT =
  /captcha|challenge|_cf_chl|incapsula|kpsdk|awswaf|bm-verify|sucuri|sec-if-cpt|\/TSPD\/|document\.cookie ?=/i;

function findSaying(page: ShortPage, type: (typeof TYPES)[number]): WallLine[] {
  const { tree, passages, subject, isTitledBySubject } = page;
  const says = ({ text }: WallLine): boolean => tree.conceptsIn(WALL_SENTENCES, text).has(type);
  if (type === 'consent') return passages.filter(says);
  const below = isTitledBySubject && passages.filter(({ node }) => node.index >= subject!.node.end);
  return (below ? below.slice(0, LEADING_LINES) : passages).filter(
    (each) => says(each) && !isInSideBox(each.node, page),
  );
}

/** Whether the request for consent is the page, and no banner over a page. */
function consentFillsPage(page: ShortPage, asking: WallLine[], isHeadlined: boolean): boolean {
  const { tree, passages, subject, isTitledBySubject } = page;
  const button = tree.document
    .select('button, input[type=submit], [role=button], a')
    .findLast((control) =>
      WALL_OPENINGS.has(control.toText() || control.attribute('value') || '', 'agreeing'),
    );
  const box = button && asking[0] && commonAncestor(asking[0].node, button);
  if (!box) return isHeadlined && !isTitledBySubject;
  if (subject && !box.holds(subject.node)) return false;

  const outside = passages.filter(({ node }) => !box.holds(node));
  if (isHeadlined) return countCharacters(outside) < MOST_TEXT.plain;
  if (!subject && outside.some(({ text }) => WALL_SIGNS.has(text, 'payingInstead')))
    return countCharacters(outside) < LONGEST_SUBSCRIPTION_OFFER;
  const about =
    box.tag !== 'body' && !isTitledBySubject
      ? page.length - countCharacters(outside)
      : countCharacters(asking);
  return about >= CONSENT_SHARE * page.length;
}

function findWallOfType(page: ShortPage, type: (typeof TYPES)[number]): Wall | undefined {
  const { passages, subject, isTitledBySubject, figures, headings } = page;
  const [inTitle, inHeading, widget] = [page.inTitle.has(type), page.inHeading.has(type), page.widgets[type]];
  const isHeadlined = inTitle || inHeading;
  const saying = findSaying(page, type);
  const isBare = !subject || (type === 'challenge' && !isTitledBySubject && figures.length === 0);
  if (!isHeadlined && saying.length === 0 && !(widget && isBare && page.length < BARE_TEXT)) return undefined;
  if (type === 'consent' && !consentFillsPage(page, saying, isHeadlined)) return undefined;

  // A "not found" page often suggests other products.
  if (type === 'missing' && inTitle && inHeading) return wallOf(type, true);
  const signs = [inTitle, inHeading, saying.length > 0, widget && !isInSideBox(widget, page)];
  if (isHeadlined && signs.filter(Boolean).length >= 2) return wallOf(type, !page.showsGoods);
  const isLong = page.length > MOST_TEXT.plain && type !== 'consent';
  if (page.showsGoods || (isLong && !isHeadlined)) return undefined;

  const hasOwnSubject = (inTitle ? subject !== undefined : isTitledBySubject) && !page.isStandIn;
  // A wall may name a voucher or a fee, but its message comes first: in its heading, or the line after it.
  const top = passages.findIndex(({ node }) => headings[0]?.node.holds(node));
  const opensWithIt =
    inHeading ||
    type === 'consent' ||
    (top >= 0 && passages.slice(top, top + 2).some((each) => saying.includes(each)));
  return wallOf(type, !isLong && !hasOwnSubject && (opensWithIt || figures.length === 0));
}

/** A reseller's page has a price and a button to buy, but what it sells is the site's own name. */
function isParked({ title, headings, passages }: ShortPage, url: string): boolean {
  const host = hostWithoutWww(url);
  const isAboutHost = host !== '' && [{ text: title }, ...headings].some(({ text }) => text.startsWith(host));
  const texts = [title, ...passages.map(({ text }) => text).filter((text) => /dom|дом/.test(text))];
  return isAboutHost && texts.some((text) => WALL_SENTENCES.has(text, 'parked'));
}

/** The walls that a page names in known words, or by a captcha or a password field. */
export function findWallsByPhrases(page: ShortPage, url: string): Wall[] {
  return isParked(page, url)
    ? [wallOf('parked', true)]
    : TYPES.flatMap((type) => findWallOfType(page, type) ?? []);
}

/** A challenge that is all script. */
export function findWordlessWall(
  { tree: { document }, title, headings, length }: ShortPage,
  url: string,
): Wall | undefined {
  const isBlank = length < BARE_TEXT && headings.length === 0 && (title === '' || namesHost(title, url));
  if (!isBlank || document.selectFirst('link[rel=stylesheet], meta[name=description]')) return undefined;
  return CHALLENGE_SCRIPT.test(document.source) ? wallOf('challenge', false) : undefined;
}
