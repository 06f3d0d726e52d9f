import { LONG_FILES } from './suites.js';

/** Runs the long files last, so that a run which is cut short has covered the most. Jest would start with the largest. */
export default class Sequencer {
  sort(tests) {
    // The controllers' longest file goes first, because the others fit beside it.
    const rank = ({ path }) =>
      path.endsWith('controllers/life.test.ts') ? -2 : LONG_FILES.findIndex((file) => path.endsWith(file));
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }

  cacheResults() {}
}
