import base from './jest.config.js';

export default {
  ...base,
  roots: ['test/controllers'],
  testPathIgnorePatterns: [],
  globalSetup: './test/controllers/bed/global-setup.ts',
  // A test waits through several steps, and each wait has a shorter deadline of its own.
  testTimeout: 15 * 60_000,
  // Each file runs a management cluster of its own, and spends most of its time waiting.
  maxWorkers: 2,
  verbose: true,
};
