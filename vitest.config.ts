import { defineConfig } from 'vitest/config';

const DESKTOP_TESTS = 'test/desktop/**/*.test.ts';

export default defineConfig(({ mode }) => ({
  test:
    mode === 'desktop'
      ? { include: [DESKTOP_TESTS], testTimeout: 300_000, hookTimeout: 300_000 }
      : {
          include: ['test/**/*.test.ts'],
          exclude: [DESKTOP_TESTS],
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
}));
