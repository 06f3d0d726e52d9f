import { readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';

export interface KubeconfigContent {
  server: string;
  caFile: string;
  /** A kubeconfig's `user`, such as {token}. */
  user: Record<string, string>;
}

export function writeKubeconfig(file: string, { server, caFile, user }: KubeconfigContent): string {
  const cluster = { server, 'certificate-authority-data': readFileSync(caFile, 'base64') };
  writeFileSync(file, kubeconfigText('fleetgraph-sandbox', cluster, user), { mode: 0o600 });
  return file;
}

/** With one context, whose cluster and user have its name. */
export function kubeconfigText(name: string, cluster: object, user: object): string {
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name } }],
    'current-context': name,
  };
  return stringify(config, { lineWidth: 0 });
}
