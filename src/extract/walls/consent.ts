import { commonAncestor } from '../structure/ancestors.ts';
import { AGREEING } from './gate-words.ts';
import { lengthOf, MOST_TEXT, type Passage, type Survey } from './survey.ts';
import { mentions, plain } from './wording.ts';

/** Without a headline, a consent form must hold this share of the page's text. */
const CONSENT_SHARE = 0.7;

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
  const isOwnBox = box.tag !== 'body' && !survey.isTitledBySubject;
  const about = isOwnBox ? passages.filter(({ element }) => box.contains(element)) : asking;
  return lengthOf(about) >= CONSENT_SHARE * lengthOf(passages);
}
