import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { showToast } from '../components/toast.tsx';
import { refreshScreens } from './client.ts';

/** A change that refreshes the screens when it is made. The caller shows its `error`. */
export function useChange<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: run, onSuccess: refreshScreens });
}

/** A change made by one press, whose failure is told in a toast. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: run,
    onSuccess: refreshScreens,
    onError: ({ message }) => showToast(message),
  });
}
