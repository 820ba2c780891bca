import type { Document, Element, Node } from '../../markup/index.ts';

export function parentElement(node: Node): Element | undefined {
  const { parent } = node;
  return parent?.type === 'element' ? parent : undefined;
}

/**
 * Turns a question about one element into one about it and its ancestors: the nearest answer wins.
 * Answers are remembered, so that asking about every element of a page takes linear time.
 */
export function inherited<Answer>(
  ask: (element: Element) => Answer | undefined,
): (element: Element) => Answer | undefined {
  const answersByPage = new WeakMap<Document, Map<number, Answer | undefined>>();
  return (element) => {
    let answers = answersByPage.get(element.document);
    if (!answers) answersByPage.set(element.document, (answers = new Map()));
    const asked: number[] = [];
    let answer: Answer | undefined;
    for (let at: Element | undefined = element; at && answer === undefined; at = at.parentElement) {
      if (answers.has(at.index)) {
        answer = answers.get(at.index);
        break;
      }
      asked.push(at.index);
      answer = ask(at);
    }
    for (const index of asked) answers.set(index, answer);
    return answer;
  };
}

/** The innermost element that is or holds both. */
export function commonAncestor(first: Element, second: Element): Element | undefined {
  let ancestor: Element | undefined = first;
  while (ancestor && (second.index < ancestor.index || second.index >= ancestor.endIndex)) {
    ancestor = parentElement(ancestor);
  }
  return ancestor;
}
