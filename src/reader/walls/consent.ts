import { commonAncestor } from '../../extract/structure/ancestors.ts';
import { AGREEING, PAYING_INSTEAD } from './gate-words.ts';
import { lengthOf, MOST_TEXT, type Passage, type Survey } from './survey.ts';
import { mentions, plain } from './wording.ts';

/** Without a headline, a consent form must hold this share of the page's text. */
const CONSENT_SHARE = 0.7;
const LONGEST_OFFER = 800;

/** Whether the request for consent is the page, and no banner over a page. */
export function consentFillsPage(survey: Survey, asking: Passage[], isHeadlined: boolean): boolean {
  const { document, passages, subject } = survey;
  const controls = document.select('button, input[type=submit], [role=button], a');
  const agreeing = controls.findLast((control) =>
    mentions(plain(control.toText() || control.attribute('value') || ''), AGREEING),
  );
  const [first] = asking;
  const box = agreeing && first && commonAncestor(first.element, agreeing);
  if (!box) return isHeadlined && !survey.isTitledBySubject;
  if (subject && !box.contains(subject.element)) return false;

  const outside = passages.filter(({ element }) => !box.contains(element));
  if (isHeadlined) return lengthOf(outside) < MOST_TEXT;
  // Beside the request, a wall may offer a subscription in its place.
  if (!subject && outside.some(({ text }) => mentions(text, PAYING_INSTEAD)))
    return lengthOf(outside) < LONGEST_OFFER;
  const isOwnBox = box.tag !== 'body' && !survey.isTitledBySubject;
  const about = isOwnBox ? passages.filter(({ element }) => box.contains(element)) : asking;
  return lengthOf(about) >= CONSENT_SHARE * lengthOf(passages);
}
