import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/index.ts';

const TAGS = ['div', 'section', 'aside'];
const { tree } = fc.letrec((tie) => ({
  tree: fc
    .tuple(
      fc.constantFrom(...TAGS),
      fc.oneof({ maxDepth: 3 }, fc.constant([]), fc.array(tie('tree'), { maxLength: 4 })),
    )
    .map(([tag, children]) => `<${tag}>${children.join(' ')}</${tag}>`),
}));

/** What each combinator leads to from an element, as the standard defines it. */
const laterSiblings = (element) => element.parent.childElements.filter(({ index }) => index > element.index);
const descendants = (element) => element.childElements.flatMap((child) => [child, ...descendants(child)]);
const COMBINATORS = {
  ' ': descendants,
  '>': (element) => element.childElements,
  '+': (element) => laterSiblings(element).slice(0, 1),
  '~': laterSiblings,
};
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(COMBINATORS)), fc.constantFrom(...TAGS)), {
  minLength: 1,
  maxLength: 3,
});
const has = (element, [step, ...rest]) =>
  !step || COMBINATORS[step[0]](element).some((next) => next.tag === step[1] && has(next, rest));

test(':has, :not and :is select what the standard says', async () => {
  await fc.assert(
    fc.property(fc.array(tree, { minLength: 2, maxLength: 5 }), steps, steps, (trees, one, other) => {
      const document = parse(trees.join(''));
      const [first, second] = [one, other].map((chain) => chain.flat().join(' ').trim());
      const expectFound = (selector, isWanted) =>
        expect(document.select(`div${selector}`).map(({ index }) => index)).toEqual(
          document
            .byTag('div')
            .filter(isWanted)
            .map(({ index }) => index),
        );
      expectFound(`:has(${first})`, (div) => has(div, one));
      expectFound(`:not(:has(${first}, ${second}))`, (div) => !has(div, one) && !has(div, other));
      expectFound(`:is(aside > *, :has(${second}))`, (div) => div.parent.tag === 'aside' || has(div, other));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('a list of 50,000 items is searched for later siblings, and by what it holds', () => {
  const document = parse(`<ul>${'<li class="item">'.repeat(50_000)}<li class="end"></ul>`);
  expect(document.select('li:has(~ .none)')).toEqual([]);
  expect(document.select('.item:not(:has(~ .item))')).toEqual([document.nthTag('li', 49_999)]);
  expect(document.select('ul:has(.end) > .item')).toHaveLength(50_000);
});
