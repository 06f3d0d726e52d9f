// Joins what tsc has made of the command line, and its libraries, into dist/commands. src/cli/bin.ts says why.
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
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
