import { MOST_PICTURES_AT_ONCE } from '../../src/limits.ts';
import type { Picture, PictureSubject } from '../../src/tracker/pictures/operations.ts';
import { api, unwrap } from '../api/client.ts';

const GATHER_MS = 20;

let batch: { subjects: PictureSubject[]; answer: Promise<Picture[]> } | undefined;

/** All that is asked at about the same time goes in one request. */
export async function askForPicture(subject: PictureSubject): Promise<Picture> {
  if (!batch || batch.subjects.length === MOST_PICTURES_AT_ONCE) {
    const subjects: PictureSubject[] = [];
    const answer = new Promise((resolve) => setTimeout(resolve, GATHER_MS)).then(() => {
      if (batch?.subjects === subjects) batch = undefined;
      return unwrap(api.pictures.$post({ json: subjects }));
    });
    batch = { subjects, answer };
  }
  const index = batch.subjects.push(subject) - 1;
  return (await batch.answer)[index]!;
}
