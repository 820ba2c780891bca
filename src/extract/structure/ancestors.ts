import type { Element, Node } from '../../markup/index.ts';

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
  const answers = new WeakMap<Element, Answer | undefined>();
  return (element) => {
    const asked: Element[] = [];
    let answer: Answer | undefined;
    for (let at: Element | undefined = element; at && answer === undefined; at = parentElement(at)) {
      if (answers.has(at)) {
        answer = answers.get(at);
        break;
      }
      asked.push(at);
      answer = ask(at);
    }
    for (const each of asked) answers.set(each, answer);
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
