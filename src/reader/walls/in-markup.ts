import type { Document } from '../../markup/index.ts';
import { namesHost } from '../page/names.ts';
import { isStandIn, standsAside, widgetOf } from './clues.ts';
import { consentFillsPage } from './consent.ts';
import { wallByClues } from './notice.ts';
import { PARKED } from './outage-words.ts';
import {
  countFigures,
  headingsOf,
  lengthOf,
  MOST_TEXT,
  type Passage,
  passagesOf,
  showsGoods,
  type Survey,
} from './survey.ts';
import { type Wall, wallOf, type WallType, WORDINGS } from './types.ts';
import { announces, mentions, plain, type Wording } from './wording.ts';

/** A wall that says so in its headline may have the site's menus or a list of advertisers around it. */
const MOST_TEXT_WITH_HEADLINE = 60_000;
/** Without such a headline, a page of more nodes is no wall; fewer will do if its title repeats its heading. */
const MOST_NODES = { titledBySubject: 400, other: 2000 };
/** So little text leaves room for nothing but a widget and its caption. */
const BARE_TEXT = 300;
/** Under a real heading, only this many lines speak for the page; later ones are notices. */
const LEADING_LINES = 3;
const MOST_LINKS_OF_A_BARE_ERROR = 3;
const LONGEST_BARE_REPLY = 60;
const WELCOME = /^(?:welcome to|willkommen bei|bienvenue (?:sur|chez))/;
/** What the scripts of bot-protection services leave in a page that has no text at all. */
const CHALLENGE_SCRIPT =
  /captcha|challenge|_cf_chl|incapsula|kpsdk|awswaf|bm-verify|sucuri|sec-if-cpt|\/TSPD\/|document\.cookie\s*=/i;

function passagesSaying(survey: Survey, type: WallType, { sentences }: Wording): Passage[] {
  const { passages, subject, isTitledBySubject } = survey;
  if (type === 'consent') return passages.filter(({ text }) => mentions(text, sentences));
  const afterSubject = passages.findIndex(
    ({ element }) => subject && element.index >= subject.element.endIndex,
  );
  const speaking = isTitledBySubject ? passages.slice(afterSubject, afterSubject + LEADING_LINES) : passages;
  return speaking.filter(({ text, element }) => mentions(text, sentences) && !standsAside(element, survey));
}

/** Whether a passage is the page's first heading, or the line after it. */
function isOpening({ passages, headings: [heading] }: Survey, passage: Passage): boolean {
  const at = passages.findIndex(({ element }) => heading?.element.contains(element));
  return at >= 0 && passages.slice(at, at + 2).includes(passage);
}

/** A reseller's page has a price and a button to buy, but what it sells is the site's own name. */
function parkedWall({ title, headings, passages }: Survey, url: string): Wall | undefined {
  const host = URL.parse(url)?.hostname.replace(/^www\./, '');
  const isAboutHost =
    host && [title, ...headings.map(({ text }) => text)].some((text) => text.startsWith(host));
  const isForSale =
    mentions(title, PARKED) || passages.some(({ text }) => text.includes('dom') && mentions(text, PARKED));
  return isAboutHost && isForSale ? wallOf('parked', true) : undefined;
}

function wallOfType(survey: Survey, type: WallType, wording: Wording): Wall | undefined {
  const { document, passages, subject } = survey;
  const inTitle = announces(survey.title, wording);
  const inHeading = !subject && survey.headings.some(({ text }) => announces(text, wording));
  const isHeadlined = inTitle || inHeading;
  const saying = passagesSaying(survey, type, wording);
  const widget = widgetOf(survey, type);
  const hasWidget = widget !== undefined && !standsAside(widget, survey);
  const isOnlyWidget =
    widget !== undefined &&
    lengthOf(passages) < BARE_TEXT &&
    (!subject || (type === 'challenge' && !survey.isTitledBySubject && countFigures(passages) === 0));
  if (!isHeadlined && saying.length === 0 && !isOnlyWidget) return undefined;
  if (type === 'consent' && !consentFillsPage(survey, saying, isHeadlined)) return undefined;

  const isConfirmed =
    isHeadlined && [inTitle, inHeading, saying.length > 0, hasWidget].filter(Boolean).length >= 2;
  // A "not found" page often suggests other products.
  if (type === 'missing' && inTitle && inHeading) return wallOf(type, true);
  if (showsGoods(document, passages)) return isConfirmed ? wallOf(type, false) : undefined;
  if (isConfirmed) return wallOf(type, true);

  const isLong = lengthOf(passages) > MOST_TEXT && type !== 'consent';
  if (isLong && !isHeadlined) return undefined;
  const hasOwnSubject = (inTitle ? subject !== undefined : survey.isTitledBySubject) && !isStandIn(survey);
  // A wall may name a voucher or a fee, but it says its piece first.
  const opensWithIt = inHeading || type === 'consent' || saying.some((passage) => isOpening(survey, passage));
  return wallOf(type, !isLong && !hasOwnSubject && (opensWithIt || countFigures(passages) === 0));
}

/** A challenge that is all script. */
function wordlessWall({ document, title, headings, passages }: Survey, url: string): Wall | undefined {
  const isBlank =
    lengthOf(passages) < BARE_TEXT && headings.length === 0 && (title === '' || namesHost(title, url));
  if (!isBlank || document.selectFirst('link[rel=stylesheet], meta[name=description]')) return undefined;
  return CHALLENGE_SCRIPT.test(document.source) ? wallOf('challenge', false) : undefined;
}

/** Undefined for an ordinary page, which is known by its title, its headings and its size. */
export function surveyOf(document: Document, url: string): Survey | undefined {
  // A reply of a few words, with no markup, is its own title.
  const isBare = document.source.length <= LONGEST_BARE_REPLY && !document.source.includes('<');
  const title = plain(isBare ? document.source.replace(':', '') : document.title.slice(0, BARE_TEXT));
  const headings = headingsOf(document);
  const isHeadline = (text: string): boolean => WORDINGS.some(([, wording]) => announces(text, wording));
  const subject = headings.find(
    ({ text }) => !isHeadline(text) && !namesHost(text.replace(WELCOME, ''), url),
  );
  const isTitledBySubject = subject !== undefined && title.includes(subject.text);
  const isHeadlined = isHeadline(title) || (!subject && headings.some(({ text }) => isHeadline(text)));
  if (!isHeadlined && document.nodeCount > MOST_NODES[isTitledBySubject ? 'titledBySubject' : 'other'])
    return undefined;
  const passages = passagesOf(document, isHeadlined ? MOST_TEXT_WITH_HEADLINE : MOST_TEXT);
  return passages && { document, title, headings, subject, isTitledBySubject, passages };
}

export function wallInMarkup(document: Document, url: string): Wall | undefined {
  const survey = surveyOf(document, url);
  if (!survey) return undefined;
  const walls = WORDINGS.flatMap(([type, wording]) => wallOfType(survey, type, wording) ?? []);
  const looser = wallByClues(survey) ?? wordlessWall(survey, url);
  const wall =
    [parkedWall(survey, url), ...walls, looser].find((each) => each?.isCertain) ?? walls[0] ?? looser;
  // A "not found" without the site around it comes from a server in trouble, and may pass.
  const isServerError = wall?.type === 'missing' && document.countTag('a') <= MOST_LINKS_OF_A_BARE_ERROR;
  return isServerError ? { ...wall, type: 'fault' } : wall;
}
