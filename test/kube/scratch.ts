import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { stringify } from 'yaml';

export const EXEC_VERSION = 'client.authentication.k8s.io/v1';

/** A folder that is new for each test, for kubeconfigs and what they refer to. */
export function useScratch() {
  let folder: string;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'fleetgraph-kube-'))));
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  const path = (name = '') => join(folder, name);
  function write(name: string, content: string | object) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === 'string' ? content : stringify(content), { mode: 0o700 });
    return path(name);
  }

  return {
    path,
    write,
    kubeconfig: (cluster: object, user: object = {}, name = 'config') =>
      write(name, {
        'current-context': 'main',
        contexts: [{ name: 'main', context: { cluster: 'c', user: 'u' } }],
        clusters: [{ name: 'c', cluster }],
        users: [{ name: 'u', user }],
      }),
    /** A user whose exec plugin is this shell script. By default it prints what `issue` last gave. */
    plugin(script = `cat '${path('credential')}'`, exec = {}) {
      write('plugin', `#!/bin/sh\necho >> '${path('runs')}'\n${script}\n`);
      return { exec: { apiVersion: EXEC_VERSION, command: './plugin', ...exec } };
    },
    issue: (status: object) =>
      write('credential', JSON.stringify({ apiVersion: EXEC_VERSION, kind: 'ExecCredential', status })),
    pluginRuns: () => readFileSync(path('runs')).length,
  };
}

/** Has the form of an id-token, and no valid signature. */
export function idToken(expiresInSeconds: number) {
  const parts = [{ alg: 'none' }, { exp: Math.floor(Date.now() / 1000) + expiresInSeconds }, 'signature'];
  return parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
}
