import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { digest } from '../../src/base/digest.js';
import type { KubeObject } from '../../src/kube/objects.js';
import { sandboxCrds } from '../../src/sandbox/crds.js';

const CACHE = 'node_modules/.cache/fleetgraph-crds';

/** A list names folders, or 'folder/file.yaml', under FLEETGRAPH_UPSTREAM_CRDS. */
export type Crds = 'sandbox' | 'none' | string[];

export function readCrds(crds: Crds): KubeObject[] {
  if (crds === 'none') return [];
  if (crds === 'sandbox') return sandboxCrds();
  const root = process.env.FLEETGRAPH_UPSTREAM_CRDS;
  if (!root) throw new Error('FLEETGRAPH_UPSTREAM_CRDS is not set: put this test under describeOnUpstream');
  return crds
    .map((name) => join(root, name))
    .flatMap((path) => (path.endsWith('.yaml') ? [path] : readdirSync(path).map((file) => join(path, file))))
    .filter((file) => file.endsWith('.yaml'))
    .flatMap(readDocuments)
    .filter((document) => document?.kind === 'CustomResourceDefinition')
    .map(storedVersionOnly);
}

/** Parsing a release's CRDs takes seconds, and many test files need the same ones. */
export function readDocuments(file: string) {
  const text = readFileSync(file, 'utf8');
  const cached = join(CACHE, `${digest(text)}.json`);
  if (!existsSync(cached)) {
    const partial = `${cached}.${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(partial, JSON.stringify(parseAllDocuments(text).map((document) => document.toJS())));
    renameSync(partial, cached);
  }
  return JSON.parse(readFileSync(cached, 'utf8'));
}

/** Without its conversion webhook, a CRD would answer for its other versions by relabelling. */
function storedVersionOnly({ apiVersion, kind, metadata, spec }): KubeObject {
  const versions = spec.versions.filter((version) => version.storage);
  return { apiVersion, kind, metadata, spec: { ...spec, conversion: undefined, versions } };
}

/** A CRD for this object's kind that admits anything. */
export function openCrdOf({
  apiVersion,
  kind,
  metadata,
}: Pick<KubeObject, 'apiVersion' | 'kind' | 'metadata'>): KubeObject {
  const [group, name] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: metadata.namespace ? 'Namespaced' : 'Cluster',
      names: { kind, plural },
      versions: [{ name, served: true, storage: true, schema }],
    },
  };
}
