import { ownCaller } from '../access/kubeconfig-auth.js';
import type { Logger } from '../base/logger.js';
import type { Fleet } from '../sources/fleet.js';
import type { Resource } from '../store/resource.js';
import type { Table } from '../store/table.js';
import { View } from '../view/view.js';

/** Tells the families' change logs of each change to the store from now on. The function that it returns ends that. */
export function startChangeLogs(fleet: Fleet, logger: Logger): () => void {
  if (!logger.isLevelEnabled('info')) return () => undefined;
  const { links } = new View(fleet, ownCaller(fleet)).graph;
  const logs = fleet.registry.families.flatMap((family) => family.changeLog?.(links, logger) ?? []);
  const startedAt = Date.now();
  const listed = new WeakSet<Table>();
  const isNews = ({ origin, createdAt = '' }: Resource): boolean =>
    listed.has(origin) || Date.parse(createdAt) >= startedAt;

  const stopListening = fleet.store.listen((event) => {
    if (event.type === 'sync' && event.table.sync.state === 'SYNCED') listed.add(event.table);
    if (event.type !== 'object') return;
    const [before, after] = event.gone ? [event.resource] : [event.before, event.resource];
    for (const log of logs) {
      if (before && after && before.uid === after.uid) log.changed(before, after);
      else {
        // A relist can find another object under the same name, and then there are both.
        if (before) log.went(before);
        if (after) log.came(after, isNews(after));
      }
    }
  });
  return () => {
    stopListening();
    for (const log of logs) log.stop();
  };
}
