// Writes what the chart's role must allow, as the default families state it.
import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { stringify } from 'yaml';
import { registryOf } from '../dist/src/default-families.js';

const rules = registryOf().all(({ roleRules }) => roleRules);
const scoped = (wanted) =>
  rules
    .filter(({ clusterScoped = false }) => clusterScoped === wanted)
    .map(({ apiGroups, resources }) => ({ apiGroups, resources }));
writeFileSync(
  new URL('../deploy/chart/generated/role-rules.yaml', import.meta.url),
  `# Made by "npm run generate" from the families' roleRules.\n${stringify({ namespaced: scoped(false), clusterScoped: scoped(true) })}`,
);
