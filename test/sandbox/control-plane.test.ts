import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from '@jest/globals';
import { startControlPlane } from '../../src/sandbox/control-plane.js';
import { binaries, describeOnControlPlane } from '../support/control-plane.js';
import { eventually } from '../support/eventually.js';
import { leftovers } from './leftovers.js';

describeOnControlPlane('the control plane', () => {
  let scripts;
  afterAll(() => scripts && rmSync(scripts, { recursive: true }));

  /** A stand-in for a program, which first notes the folder that it runs in. */
  function program(name, script) {
    const file = join((scripts ??= mkdtempSync(join(tmpdir(), 'control-plane-test-'))), name);
    writeFileSync(file, `#!/bin/sh\npwd >> "$0.runs"\n${script}`, { mode: 0o755 });
    return { file, folders: () => readFileSync(`${file}.runs`, 'utf8').trim().split('\n') };
  }

  test('leaves no process or folder when its parent is killed by SIGKILL', async () => {
    const script = `
      const { startControlPlane } = await import('${new URL('../../dist/src/sandbox/control-plane.js', import.meta.url)}');
      console.log((await startControlPlane({ binaries: ${JSON.stringify(binaries)} })).folder);`;
    const parent = spawn(process.execPath, ['--input-type=module', '-e', script], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let folder;
    try {
      [folder] = await once(createInterface(parent.stdout), 'line');
      expect(leftovers(folder)).toEqual(
        expect.arrayContaining([
          expect.stringContaining(binaries.apiServer),
          expect.stringContaining(binaries.etcd),
          folder,
        ]),
      );
    } finally {
      parent.kill('SIGKILL');
    }
    await eventually(() => expect(leftovers(folder)).toEqual([]));
  });

  test('starts over when a port is taken, and reports any other failure in the words of the program', async () => {
    const etcd = program(
      'failing',
      `if [ -e "$0.tried" ]; then echo 'disk is full'; else touch "$0.tried"; echo 'bind: address already in use'; fi`,
    );
    await expect(startControlPlane({ binaries: { ...binaries, etcd: etcd.file } })).rejects.toThrow(
      'failing stopped before it was ready: disk is full',
    );
    expect(etcd.folders()).toHaveLength(2);
    expect(etcd.folders().flatMap(leftovers)).toEqual([]);
  });

  test('leaves nothing when its start is abandoned', async () => {
    const apiServer = program('silent', 'exec sleep 60');
    const abandon = new AbortController();
    const start = startControlPlane({
      binaries: { ...binaries, apiServer: apiServer.file },
      signal: abandon.signal,
    });
    await eventually(() => expect(existsSync(`${apiServer.file}.runs`)).toBe(true));
    abandon.abort(new Error('Interrupted'));
    await expect(start).rejects.toThrow('Interrupted');
    expect(apiServer.folders().flatMap(leftovers)).toEqual([]);
  });
});
