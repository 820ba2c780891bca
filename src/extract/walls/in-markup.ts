import type { Document, Element } from '../../markup/index.ts';
import { commonAncestor } from '../structure/ancestors.ts';
import { namesHost } from '../page-names.ts';
import { AGREEING } from './gate-words.ts';
import { countFigures, headingsOf, type Passage, passagesOf, showsGoods } from './survey.ts';
import { type Wall, wallOf, type WallType, WORDINGS } from './types.ts';
import { announces, mentions, plain, type Wording } from './wording.ts';

interface Survey {
  document: Document;
  title: string;
  headings: Passage[];
  /** The first heading that neither names the site nor announces a wall: what a real page is about. */
  subject: Passage | undefined;
  passages: Passage[];
}

/** A page with more text than this, and no headline of a wall, is no wall. */
const MOST_TEXT = 3000;
/** A wall that says so in its headline may have the site's menus or a list of advertisers around it. */
const MOST_TEXT_WITH_HEADLINE = 60_000;
/** So little text leaves room for nothing but a widget and its caption. */
const BARE_TEXT = 300;
/** Without a headline, a consent form must hold this share of the page's text. */
const CONSENT_SHARE = 0.7;
const MOST_LINKS_OF_A_BARE_ERROR = 3;

const WIDGETS: Partial<Record<WallType, string>> = {
  challenge: `:is(div, form, iframe, img):is([class*=captcha i], [id*=captcha i], [src*=captcha i], [action*=captcha i],
    [class*=turnstile], [id*=challenge i], [src*=challenge i])`,
  login: 'input[type=password]',
};
/** What the scripts of bot-protection services leave in a page that has no text at all. */
const CHALLENGE_SCRIPT =
  /captcha|challenge|_cf_chl|incapsula|kpsdk|awswaf|bm-verify|sucuri|document\.cookie\s*=/i;
const SIDE_BOX = 'form, dialog, [role=dialog], [role=alertdialog], [role=alert], header';

function lengthOf(passages: Passage[]): number {
  return passages.reduce((sum, { text }) => sum + text.length, 0);
}

function namesSite(heading: string, url: string): boolean {
  return namesHost(heading.replace(/^(?:welcome to|willkommen bei|bienvenue (?:sur|chez))/, ''), url);
}

/** Whether an element is in a form, dialog or notice that stands beside the page's subject. */
function standsAside(element: Element, { subject }: Survey): boolean {
  const box = subject && element.closest(SIDE_BOX);
  return box !== undefined && subject !== undefined && !box.contains(subject.element);
}

/** Whether the request for consent is the page, and no banner over a page. */
function consentFillsPage(survey: Survey, asking: Passage[], isHeadlined: boolean): boolean {
  const { document, passages, subject } = survey;
  const controls = document.select('button, input[type=submit], [role=button], a');
  const agreeing = controls.findLast((control) =>
    mentions(plain(control.toText() || control.attribute('value') || ''), AGREEING),
  );
  const [first] = asking;
  const box = agreeing && first && commonAncestor(first.element, agreeing);
  if (!box) return isHeadlined && !subject;
  if (subject && !box.contains(subject.element)) return false;

  const outside = passages.filter(({ element }) => !box.contains(element));
  if (isHeadlined) return lengthOf(outside) < MOST_TEXT;
  const isOwnBox = box.tag !== 'body' && !(subject && survey.title.includes(subject.text));
  const about = isOwnBox ? passages.filter(({ element }) => box.contains(element)) : asking;
  return lengthOf(about) >= CONSENT_SHARE * lengthOf(passages);
}

function wallOfType(survey: Survey, type: WallType, wording: Wording): Wall | undefined {
  const { document, passages, subject } = survey;
  const inTitle = announces(survey.title, wording);
  const inHeading = !subject && survey.headings.some(({ text }) => announces(text, wording));
  const saying = passages.filter(
    ({ text, element }) =>
      mentions(text, wording.sentences) && (type === 'consent' || !standsAside(element, survey)),
  );
  const widget = WIDGETS[type] === undefined ? undefined : document.selectFirst(WIDGETS[type]);
  const hasWidget = widget !== undefined && !standsAside(widget, survey);
  const isHeadlined = inTitle || inHeading;
  const isBare = lengthOf(passages) < BARE_TEXT && !subject;
  if (!isHeadlined && saying.length === 0 && !(hasWidget && isBare)) return undefined;
  if (type === 'consent' && !consentFillsPage(survey, saying, isHeadlined)) return undefined;

  const isLong = lengthOf(passages) > MOST_TEXT && type !== 'consent';
  const signs = [inTitle, inHeading, saying.length > 0, hasWidget].filter(Boolean).length;
  const isConfirmed = isHeadlined && signs >= 2;
  if (showsGoods(document, passages)) {
    // A "not found" page often suggests other products.
    if (type === 'missing' && inTitle && inHeading) return wallOf(type, true);
    return isConfirmed ? wallOf(type, false) : undefined;
  }
  if (isLong && !isHeadlined) return undefined;
  const isOnlyInTitle = signs === 1 && inTitle && subject !== undefined;
  return wallOf(type, isConfirmed || !(isLong || isOnlyInTitle || countFigures(passages) > 0));
}

/** Stops at the title, the headings and the first lines of an ordinary page. */
export function wallInMarkup(document: Document, url: string): Wall | undefined {
  const title = plain(document.title.slice(0, BARE_TEXT));
  const headings = headingsOf(document);
  const isHeadline = (text: string): boolean => WORDINGS.some(([, wording]) => announces(text, wording));
  const subject = headings.find(({ text }) => !isHeadline(text) && !namesSite(text, url));
  const isHeadlined = isHeadline(title) || (!subject && headings.some(({ text }) => isHeadline(text)));
  const passages = passagesOf(document, isHeadlined ? MOST_TEXT_WITH_HEADLINE : MOST_TEXT);
  if (!passages) return undefined;

  const survey = { document, title, headings, subject, passages };
  const walls = WORDINGS.flatMap(([type, wording]) => wallOfType(survey, type, wording) ?? []);
  const wall = walls.find(({ isCertain }) => isCertain) ?? walls[0];
  if (wall?.type === 'missing' && document.countTag('a') <= MOST_LINKS_OF_A_BARE_ERROR)
    return { ...wall, type: 'fault' };
  if (wall) return wall;

  const isBlank =
    lengthOf(passages) < BARE_TEXT && headings.length === 0 && (title === '' || namesSite(title, url));
  const isApp = document.selectFirst('link[rel=stylesheet], meta[name=description]') !== undefined;
  return isBlank && !isApp && CHALLENGE_SCRIPT.test(document.source) ? wallOf('challenge', false) : undefined;
}
