export default {
  roots: ['test'],
  testMatch: ['**/*.test.ts'],
  // Those need Go, and `npm run test:controllers` runs them.
  testPathIgnorePatterns: ['<rootDir>/test/controllers/'],
  testTimeout: 60_000,
  // Each worker runs a kube-apiserver and an etcd of its own.
  maxWorkers: 3,
  testEnvironment: './test/support/environment.js',
  setupFiles: ['./test/support/preload.ts'],
  testSequencer: './test/support/sequencer.js',
  globalSetup: './test/support/global-setup.ts',
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true },
        },
      },
    ],
  },
};
