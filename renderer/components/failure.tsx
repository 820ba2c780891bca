import type { ReactNode } from 'react';
import { useAction } from '../api/action.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

type AnswerAction = () => Promise<unknown>;

/** A refusal that the user can answer. */
export class QuestionError extends Error {
  /** By the label of each one's button. */
  readonly answers: Record<string, AnswerAction>;

  constructor(message: string, answers: Record<string, AnswerAction>) {
    super(message);
    this.answers = answers;
  }
}

/** Why a change was not made, and the ways on if there are any. */
export function Failure({ error, onAnswered }: { error: Error; onAnswered?: () => void }): ReactNode {
  const { mutate, isPending, variables } = useAction((answer: AnswerAction) => answer().then(onAnswered));
  if (!(error instanceof QuestionError)) return <Notice tone="danger">{error.message}</Notice>;
  const buttons = Object.entries(error.answers).map(([label, answer]) => (
    <Button
      key={label}
      isPending={isPending && variables === answer}
      isDisabled={isPending && variables !== answer}
      onPress={() => mutate(answer)}
    >
      {label}
    </Button>
  ));
  return (
    <div role="alert">
      <Notice tone="warning" actions={buttons}>
        {error.message}
      </Notice>
    </div>
  );
}
