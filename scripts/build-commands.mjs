// Joins what tsc has made of the command line, and its libraries, into dist/commands. src/cli/bin.ts says why.
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  // tinypool starts its thread from a file beside its own.
  ssr: { noExternal: true, external: ['tinypool'] },
  build: {
    ssr: 'dist/src/cli/main.js',
    outDir: 'dist/commands',
    target: 'node20',
    minify: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // type-graphql names a type after its class.
      output: { keepNames: true },
    },
  },
});
