import { defineConfig } from 'vitest/config';
import { MINUTE } from './src/time-units.ts';

/** These are slow or need Electron, and each runs alone in the mode of its name. */
const APART = ['desktop', 'soak'];

export default defineConfig(({ mode }) => ({
  test: APART.includes(mode)
    ? {
        include: [`test/${mode}/**/*.test.ts`],
        testTimeout: 15 * MINUTE,
        hookTimeout: 5 * MINUTE,
        fileParallelism: false,
        execArgv: ['--expose-gc'],
      }
    : {
        include: ['test/**/*.test.ts'],
        // Each test file starts threads that load the reader from its source.
        env: { NODE_COMPILE_CACHE: 'node_modules/.cache/node' },
        exclude: APART.map((folder) => `test/${folder}/**`),
        testTimeout: 2 * MINUTE,
        hookTimeout: 2 * MINUTE,
      },
}));
