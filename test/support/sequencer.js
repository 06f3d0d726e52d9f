const SLOWEST = [
  'console/actions',
  'console/views',
  'operations/upstream',
  'access/visibility',
  'deploy/package',
  'deploy/install',
  'deploy/replicas',
  'sources/live',
  'server/limits',
  'subscriptions/chaos',
  'subscriptions/feeds',
  'subscriptions/load',
  'subscriptions/live',
  'subscriptions/clients',
];

/** Starts the slowest files first, so that no worker is left with one at the end. Jest would go by their size. */
export default class Sequencer {
  sort(tests) {
    const rank = ({ path }) => (SLOWEST.some((name) => path.endsWith(`${name}.test.ts`)) ? 0 : 1);
    return tests.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }

  cacheResults() {}
}
