import base from './jest.config.js';
import { SLOW_FILES } from './test/support/slow-files.js';

export default {
  ...base,
  testMatch: SLOW_FILES.map((file) => `<rootDir>/${file}`),
  // Most of these keep a core busy by themselves.
  maxWorkers: 2,
};
