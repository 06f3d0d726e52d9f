import { readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';

export interface KubeconfigContent {
  server: string;
  caFile: string;
  /** A kubeconfig's `user`, such as {token}. */
  user: Record<string, string>;
}

export function writeKubeconfig(file: string, { server, caFile, user }: KubeconfigContent): string {
  const name = 'fleetgraph-sandbox';
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server, 'certificate-authority-data': readFileSync(caFile, 'base64') } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    'current-context': name,
  };
  writeFileSync(file, stringify(config, { lineWidth: 0 }), { mode: 0o600 });
  return file;
}
