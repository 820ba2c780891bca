import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { showToast } from '../components/toast.tsx';
import { refreshScreens } from './client.ts';

/** A change that refreshes the screens when it is made. The caller shows its `error`. */
export function useChange<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: run, onSuccess: refreshScreens });
}

/** The options of a mutation that refreshes the screens, and tells its failure in a toast. */
export const ACTION = {
  onSuccess: refreshScreens,
  onError: ({ message }: Error): void => showToast(message),
};

/** A change made by one press. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ ...ACTION, mutationFn: run });
}

/** Says what was done, and offers the request that takes it back. It outlives the screen that made the change. */
export function offerUndo(text: string, undo: () => Promise<unknown>, topic?: string): void {
  showToast(text, () => void undo().then(ACTION.onSuccess, ACTION.onError), topic);
}
