import { join } from 'node:path';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  resolve: {
    alias: { 'react-style-singleton': join(import.meta.dirname, 'src/graphiql/no-inline-styles.ts') },
  },
  build: {
    outDir: '../dist/console',
    emptyOutDir: true,
    // The first with light-dark().
    target: ['chrome123', 'firefox120', 'safari17.5'],
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: ['index.html', 'graphiql.html'],
      // Neither is a fault: "use client" means nothing here, and timings depend on the machine.
      checks: { moduleLevelDirective: false, bundlerTimings: false },
    },
  },
  // `npx vite console` serves the sources with hot reloading, in front of a gateway on its default port.
  server: {
    proxy: {
      '/graphql': { target: 'http://127.0.0.1:4000', ws: true },
      '/oidc.json': 'http://127.0.0.1:4000',
    },
  },
});
