import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import type { WebSocketRoute } from 'playwright-core';
import sirv from 'sirv';
import { expectText, soon } from './browser.js';
import { describeInBrowser, member, serveExtra, useStage } from './stage.js';

/** What Vite's template supplies. */
const TEMPLATE = {
  'package.json': '{"type": "module"}',
  'index.html': '<div id="root"></div><script type="module" src="/src/main.tsx"></script>',
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      verbatimModuleSyntax: true,
      erasableSyntaxOnly: true,
      module: 'preserve',
      jsx: 'react-jsx',
    },
    include: ['src'],
  }),
};

async function buildGuide(folder: string, gatewayUrl: string) {
  const guide = readFileSync('docs/clients.md', 'utf8').replaceAll('http://localhost:4001', gatewayUrl);
  const files = [...guide.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```/gm)].map(([, name, code]) => [
    name,
    code,
  ]);
  mkdirSync(join(folder, 'src'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  for (const [name, code] of [...Object.entries(TEMPLATE), ...files]) writeFileSync(join(folder, name), code);

  const run = (tool: string, ...args: string[]) =>
    promisify(execFile)(resolve('node_modules/.bin', tool), args, { cwd: folder }).catch((error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    });
  await run('graphql-codegen');
  await Promise.all([run('tsc'), run('vite', 'build')]);
}

describeInBrowser('the guide for clients', () => {
  const stage = useStage();

  let folder: string | undefined;
  const site = createServer();
  afterAll(() => {
    site.close();
    if (folder) rmSync(folder, { recursive: true });
  });

  test('its files compile, keep a query live, and resume a feed from its cursor', async () => {
    folder = mkdtempSync(join(tmpdir(), 'fleetgraph-guide-'));
    await once(
      site.on('request', sirv(join(folder, 'dist'), { dev: true })).listen(0, '127.0.0.1'),
      'listening',
    );
    const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
    const gateway = await serveExtra(stage, {
      kubeconfig: stage.sandbox.kubeconfig,
      allowedOrigins: [origin],
    });
    await buildGuide(folder, gateway.url);

    const page = await stage.browser.tab(origin, gateway.url);
    const connections: { socket: WebSocketRoute; changes: string[] }[] = [];
    let reachable = true;
    await page.routeWebSocket(/graphql$/, (socket) => {
      if (!reachable) return socket.close({ code: 1013 });
      const changes: string[] = [];
      connections.push({ socket, changes });
      socket.connectToServer().onMessage((message) => {
        const type = JSON.parse(String(message)).payload?.data?.clusterChanges?.type;
        if (type) changes.push(type);
        socket.send(message);
      });
    });
    const { totalCount } = (await gateway.query('{ clusters { totalCount } }')).clusters;
    const expectTotal = (total: number) =>
      soon(async () => expect(await page.title()).toMatch(` of ${total} ready`));

    await page.goto(origin);
    const list = page.getByRole('list');
    await expectText(list, 'edge-lisbon: PROVISIONED, 5 nodes ready, cordoned');
    await expectTotal(totalCount);
    await stage.api.create(member('visitor'));
    await expectText(list, 'visitor');
    await expectTotal(totalCount + 1);

    reachable = false;
    await Promise.all(connections.splice(0).map(({ socket }) => socket.close({ code: 1013 })));
    await stage.api.remove(member('visitor'));
    await soon(async () =>
      expect((await gateway.query('{ clusters { totalCount } }')).clusters).toEqual({ totalCount }),
    );
    reachable = true;
    await expectTotal(totalCount);
    await soon(async () => expect(await list.innerText()).not.toContain('visitor'));
    expect(connections.flatMap(({ changes }) => changes).filter((type) => type !== 'MODIFIED')).toEqual([
      'DELETED',
      'SYNCED',
    ]);
  });
});
