import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  plugins: [react()],
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    // The content security policy allows files of our own, not data addresses.
    assetsInlineLimit: 0,
    // The first versions with light-dark(), which the design tokens rest on.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The files come from disk or loopback, so their size on the wire does not matter.
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
});
