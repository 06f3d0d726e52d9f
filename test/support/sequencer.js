import { LONG_FILES, MAIN_FILES } from './suites.js';

const FIRST = [
  ...MAIN_FILES,
  ...LONG_FILES,
  'test/controllers/life.test.ts',
  'test/controllers/guards.test.ts',
];

/** Starts the slow files first, so that no worker is left with one at the end. Jest would go by their size. */
export default class Sequencer {
  sort(tests) {
    const rank = ({ path }) => {
      const position = FIRST.findIndex((file) => path.endsWith(file));
      return position < 0 ? FIRST.length : position;
    };
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }

  cacheResults() {}
}
