import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { exampleFleet } from '../../src/sandbox/fleet/example-fleet.js';
import { groupReference, manifest } from '../../src/sandbox/manifests.js';
import { ADDRESS_CASES } from '../problems/address-cases.js';
import { CLUSTER_CASES } from '../problems/cluster-cases.js';
import { withSaved } from '../problems/objects.js';
import type { Untyped } from '../support/gateway.js';
import { button, expectAccessible, expectColumn, expectText, field, region, soon } from './browser.js';
import { clusterPath, describeInBrowser, member, named, serveExtra, useStage, visit } from './stage.js';

const EXAMPLES = 'console/src/graphiql/examples';

/** The example fleet, with workers that are too new, and claims that their cluster's pause misses. */
function troubledFleet() {
  const objects: Untyped[] = exampleFleet(new Date());
  for (const { kind, metadata, spec, status } of objects) {
    if (kind === 'Machine' && metadata.name.startsWith('analytics-batch'))
      spec.version = status.nodeInfo.kubeletVersion = 'v1.40.0';
    if (kind === 'Cluster' && metadata.name === 'payments-staging') spec.paused = true;
    if (kind === 'IPAddressClaim' && metadata.name.startsWith('payments-staging')) {
      delete spec.clusterName;
      delete metadata.labels;
    }
  }
  return objects;
}

describeInBrowser("the console's views", () => {
  const stage = useStage();

  test('the fleet keeps its search, filters and order in the URL', async () => {
    const page = await visit(stage, '/');
    await expectText(region(page, 'Clusters healthy'), /\d+\s+of \d+.*\d degraded/s);
    await page.keyboard.press('/');
    await page.keyboard.type('storefront');
    await field(page, 'Type').selectOption('Cluster API');
    await expectColumn(page, 'Clusters', 1, ['storefront-eu', 'storefront-us']);
    await button(page, 'Version').click();
    await expectColumn(page, 'Clusters', 1, ['storefront-us', 'storefront-eu']);

    await page.reload();
    await expectColumn(page, 'Clusters', 1, ['storefront-us', 'storefront-eu']);
    expect(await field(page, 'Search clusters').inputValue()).toBe('storefront');

    await field(page, 'Version').fill('newest');
    await expectText(region(page, 'Clusters').getByRole('alert'), '"newest" is not a semver range');
    await field(page, 'Version').fill('<1.0');
    await page.getByText('No cluster matches these filters').waitFor();
    await page.getByRole('link', { name: 'Clear' }).click();
    await page.getByRole('link', { name: 'ml-training' }).waitFor();
    await expectAccessible(page);
  });

  test('2,000 clusters are sent and shown 50 at a time', async () => {
    const names = Array.from({ length: 2000 }, (_, at) => `member-${String(at).padStart(4, '0')}`);
    const gateway = await serveExtra(stage, { objects: names.map(member) });
    const page = await stage.browser.tab(gateway.url);
    let received = '';
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (received += payload)));
    await page.goto(gateway.url);
    await expectColumn(page, 'Clusters', 1, names.slice(0, 50));
    await expectText(page.getByRole('navigation', { name: 'Pages' }), '1–50 of 2,000');
    await soon(() => expect(received).toContain('member-0049'));
    expect(new Set(received.match(/member-\d+/g)).size).toBe(50);

    await button(page, 'Next').click();
    await expectColumn(page, 'Clusters', 1, names.slice(50, 100));
    await button(page, 'Next').click();
    await expectText(page.getByRole('navigation', { name: 'Pages' }), '101–150 of 2,000');
    await button(page, 'Previous').click();
    await expectColumn(page, 'Clusters', 1, names.slice(50, 100));
    await expectText(page.getByRole('navigation', { name: 'Pages' }), '51–100 of 2,000');

    const link = page.getByRole('link', { name: 'member-0090' });
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate('scrollY');
    expect(top).toBeGreaterThan(500);
    await link.click();
    await expectText(page.locator('.facts'), 'Pull');
    expect(await page.evaluate('scrollY')).toBe(0);
    await page.goBack();
    await soon(async () => expect(await page.evaluate('scrollY')).toBe(top));

    await button(page, 'Name').click();
    await expectColumn(page, 'Clusters', 1, names.slice(-50).reverse());
  });

  test("a cluster's page starts with the cause of its trouble, and its graph leads to the full pool", async () => {
    const page = await visit(stage, clusterPath('lab', 'lab-crowded'));
    await expectText(page.getByRole('region').first(), /Claim pool exhausted.*Add addresses to the pool/s);
    const graph = region(page, 'Graph');
    await expectText(graph.locator('.box.flat.warn'), /No address\s+Waiting/);
    await expectAccessible(page);

    await graph.getByRole('link', { name: 'lab-small Full' }).click();
    await expectColumn(page, 'Addresses', 1, ['10.90.0.10', '10.90.0.11', '10.90.0.12']);
    await expectText(region(page, 'Use'), /1 claim waiting.*3 of 3 used/s);
    await page.getByRole('img', { name: '3 of 3 blocks' }).waitFor();
    await expectAccessible(page);
  });

  test('the graph links a cluster and its Karmada member both ways', async () => {
    const page = await visit(stage, clusterPath('storefront', 'storefront-eu'));
    await page.getByRole('link', { name: 'shop-europe Karmada member' }).click();
    await expectText(region(page, 'Capacity'), 'memory');
    await page.getByRole('link', { name: 'storefront-eu Cluster API' }).waitFor();
  });

  test('a large cluster groups the machines that are alike, and shows the odd one', async () => {
    const machine = (at: number) =>
      manifest(
        'Machine',
        { namespace: 'a', name: `large-${at}` },
        { clusterName: 'large' },
        { phase: 'Running', conditions: [{ type: 'Ready', status: at === 7 ? 'False' : 'True' }] },
      );
    const machines = Array.from({ length: 40 }, (_, at) => machine(at));
    const objects = [manifest('Cluster', { namespace: 'a', name: 'large' }, {}), ...machines];
    const page = await visit(stage, clusterPath('a', 'large'), await serveExtra(stage, { objects }));
    const links = region(page, 'Graph').getByRole('link');
    await expectText(links, /^7\s+Not ready$/);
    await button(page, '39 machines Ready').click();
    await soon(async () => expect(await links.count()).toBe(40));
  });

  test('the address search finds every kind of holder, and names the pool of a free address', async () => {
    const page = await visit(stage, '/#/addresses');
    await expectText(page.getByRole('article', { name: 'data-v6' }), '4 of 1.8e19 used');
    await expectAccessible(page);
    const search = field(page, 'Who has this address?');
    await search.fill('192.168.20.11');
    const holders = page.getByRole('table', { name: 'Holders' });
    await expectText(holders, '192.168.20.11\tHost\tedge-osaka');
    await page.getByRole('link', { name: 'edge-osaka', exact: true }).first().click();
    await region(page, 'Graph').getByRole('link', { name: '192.168.20.12' }).click();
    await expectText(holders, '192.168.20.12\tHost\tedge-osaka');
    await search.fill('FD00:40:0::2');
    await expectText(holders, 'fd00:40::2\tGiven by a pool\tanalytics');
    await search.fill('10.20.0.5:6443');
    await expectText(holders, '10.20.0.5\tAPI address\tpayments-prod');
    await search.fill('10.20.0.200');
    await expectText(page.locator('.empty'), /^Free.*InClusterIPPool payments\/payments-nodes/s);
    await expectAccessible(page);
    await search.fill('10.90.0');
    await expectColumn(page, 'Addresses', 1, ['10.90.0.10', '10.90.0.11', '10.90.0.12']);
    await search.fill('203.0.113.9');
    await page.getByText('No holder found').waitFor();
  });

  test('a cluster shows its health, and its symptoms under their cause', async () => {
    const page = await visit(stage, '/#/?health=DEGRADED&namespace=lab');
    await expectText(region(page, 'Clusters'), /lab-crowded\s+lab\s+Degraded/);
    await region(page, 'Clusters').getByRole('link', { name: 'lab-crowded' }).click();
    const items = region(page, 'Problems').getByRole('listitem');
    await expectText(items, /Claim pool exhausted.*3 symptoms/s);
    await items.getByText('3 symptoms').click();
    await expectText(items, /3 symptoms.*Not ready.*MachineDeployment/s);
  });

  test('problems are listed with their remedies, and can be filtered', async () => {
    const page = await visit(stage, '/#/problems');
    await expectText(region(page, 'All problems'), /lab\/old-ingress.*Create the pool/s);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Fleet', exact: true }).click();
    await region(page, 'Problems')
      .getByRole('link', { name: /\d warnings/ })
      .click();
    await field(page, 'Kind of problem').selectOption('Version skew');
    await page.getByText('No problem matches these filters').waitFor();
    await field(page, 'Kind of problem').selectOption('Credential expiring');
    const items = region(page, 'All problems').getByRole('listitem');
    await soon(async () =>
      expect(await items.allInnerTexts()).toEqual([expect.stringContaining('lab-scratch')]),
    );
  });

  test.each([
    ['Resume Cluster', 'Resume the cluster'],
    ['Remove the annotation', 'Edit its annotations'],
    ['Give the claim the label', 'Label the claim'],
    ['Delete the claim if', 'Release the claim'],
    ['exclude the shared addresses', 'Take addresses out'],
    ['Make the pool include', 'Add addresses'],
    ['Replace the machine, or have', /^Replace /],
    ['Upgrade the control plane first', 'Upgrade the control plane'],
  ])('the remedy "%s…" has the button %s', async (advice, name) => {
    for (const { objects } of [
      { objects: troubledFleet },
      ...Object.values({ ...ADDRESS_CASES, ...CLUSTER_CASES }).flat(),
    ]) {
      const { problems } = await withSaved(objects(), ({ query }) =>
        query('{ problems(filter: { rootCauses: true }) { nodes { remedy } } }'),
      );
      if (!problems.nodes.some(({ remedy }) => remedy.includes(advice))) continue;
      const page = await visit(
        stage,
        '/#/problems',
        await serveExtra(stage, { objects: JSON.parse(JSON.stringify(objects().flat())) }),
      );
      const remedy = page.locator('.remedy', { hasText: advice });
      // Saved objects take no writes.
      expect(await remedy.getByRole('button', { name }).first().isDisabled()).toBe(true);
      return;
    }
    throw new Error('No case has this remedy.');
  });

  test('the version filter and its tile tell of clusters that have only a desired version', async () => {
    const wanting = manifest(
      'ProvisionerCluster',
      { namespace: 'a', name: 'wanting' },
      { kubernetesVersion: 'v1.30.2' },
    );
    const page = await visit(stage, '/#/?version=1.30', await serveExtra(stage, { objects: [wanting] }));
    await expectText(region(page, 'Versions'), '1 not reported');
    await expectText(region(page, 'Clusters'), 'Left out: 1 cluster with such a desired version');
    await page.getByRole('link', { name: 'Filter by desired version' }).click();
    await expectColumn(page, 'Clusters', 1, ['wanting']);
  });

  test('a tab leaves the page of a list as it is', async () => {
    const pool = manifest(
      'InClusterIPPool',
      { namespace: 'a', name: 'wide' },
      { addresses: ['10.0.0.0/24'], prefix: 24 },
    );
    const addresses = Array.from({ length: 60 }, (_, at) =>
      manifest(
        'IPAddress',
        { namespace: 'a', name: `a-${at}` },
        { address: `10.0.0.${at + 1}`, poolRef: groupReference(pool) },
      ),
    );
    const gateway = await serveExtra(stage, { objects: [pool, ...addresses] });
    const page = await visit(stage, '/#/pools/default/ipam.cluster.x-k8s.io/InClusterIPPool/a/wide', gateway);
    await button(page, 'Next').click();
    await button(page, 'YAML').click();
    await expectText(page.locator('pre'), 'name: wide');
    await page.reload();
    await expectText(page.getByRole('navigation', { name: 'Pages' }), '51–60 of 60');
  });

  test('a long name in the graph keeps its end, where it differs from its siblings', async () => {
    const name = `${'a-very-long-name-'.repeat(3)}7`;
    const machine = manifest('Machine', { namespace: 'a', name }, { clusterName: 'b' });
    const page = await visit(
      stage,
      clusterPath('a', 'b'),
      await serveExtra(stage, { objects: [named('Cluster', 'a', 'b'), machine] }),
    );
    const text = region(page, 'Graph').getByText(name);
    const [whole, shown] = [await text.boundingBox(), await text.locator('..').boundingBox()];
    expect(whole?.width).toBeGreaterThan(shown?.width ?? Infinity);
    expect((whole?.x ?? 0) + (whole?.width ?? 0)).toBeCloseTo((shown?.x ?? 0) + (shown?.width ?? 0), 0);
  });

  test("a cluster shows its machines' hardware, its timeline and its parts, and a change comes as a patch", async () => {
    const page = await stage.browser.tab(stage.gateway.url);
    const frames: string[] = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
    await page.goto(`${stage.gateway.url}${clusterPath('payments', 'payments-prod')}?tab=machines`);
    await expectText(
      page.getByRole('table', { name: 'Machines' }),
      '4 cores · 16 GB · 80 GB disk\tubuntu-2404-kube',
    );
    await expectAccessible(page);
    await button(page, 'Timeline').click();
    await expectText(page.getByRole('table', { name: 'Timeline' }), /Created\s+Machine payments-prod-/);
    await expectAccessible(page);

    await soon(() => expect(frames.join()).toContain('"podCidrs"'));
    await button(page, 'Labels and annotations').click();
    await stage.api.patch(named('Cluster', 'payments', 'payments-prod'), {
      metadata: { labels: { seen: 'yes' } },
    });
    await expectText(page.getByRole('table', { name: 'Labels' }), 'seen\tyes');
    expect(frames.find((frame) => frame.includes('"seen"'))).toContain(
      '"patch":[{"op":"replace","path":"/cluster/labels"',
    );

    await button(page, 'Parts').click();
    await page
      .getByRole('row', { name: /HelmRelease.*cilium/ })
      .getByRole('link')
      .click();
    await expectText(page.locator('.facts'), /spec\.chart\.spec\.version\s+1\.17\.8/);
  });

  test('a declared kind is listed beside the others', async () => {
    const page = await visit(stage, '/#/kinds');
    await page.getByRole('link', { name: 'HelmRelease' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'HelmRelease' }).click();
    await expectText(page.getByRole('table', { name: 'HelmRelease' }), /cilium\s+payments\s+default\s+Ready/);
  });

  test("KubeKey's pages show hosts, addresses, jobs and phases", async () => {
    const page = await visit(stage, clusterPath('edge', 'edge-osaka'));
    await page.locator('.facts').getByRole('link', { name: 'KKCluster' }).click();
    await expectText(page.locator('.facts'), /Phase\s+\w+.*192\.168\.20\.5/s);
    await expectText(
      region(page, 'Hosts'),
      /192\.168\.20\.11\s+\S+.*edge-osaka-control-plane-\w+\s+Running/s,
    );
    await expectText(region(page, 'Jobs'), /Succeeded.*\d+ of \d+ succeeded/s);
    await expectAccessible(page);
    await region(page, 'Hosts').getByRole('link', { name: 'Running' }).first().click();
    await expectText(page.locator('.facts'), /Phase\s+Running.*Address\s+192\.168\.20\.11/s);
  });

  test('a missing cluster, a malformed id and a read-only source each say what they are', async () => {
    const gateway = await serveExtra(stage, {
      objects: [manifest('Cluster', { namespace: 'a', name: 'b' }, {})],
    });
    const page = await visit(stage, clusterPath('a', 'gone'), gateway);
    await page.getByText('It has been deleted, never existed').waitFor();
    await page.goto(`${gateway.url}/#/clusters/nonsense`);
    await expectText(page.getByRole('main').getByRole('alert'), '"nonsense"');
    await page.goto(`${gateway.url}/#/?namespace=elsewhere`);
    await page.getByText('No cluster matches').waitFor();
    expect(await button(page, 'Create a cluster').isDisabled()).toBe(true);
  });

  test('a view opens its own query in GraphiQL, where it runs live, after a reload too', async () => {
    const page = await visit(stage, '/#/?q=ml-training');
    const opened = page.waitForEvent('popup');
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    const graphiql = await opened;
    await expectText(graphiql.locator('.graphiql-query-editor'), 'query Fleet');
    await graphiql.reload();
    await graphiql.getByRole('button', { name: /^Execute/ }).click();
    await expectText(graphiql.locator('.result-window'), /"totalCount": 1,.*ml-training/s);
    await stage.api.create(member('ml-training-twin'));
    await expectText(graphiql.locator('.result-window'), '"totalCount": 2,');

    await graphiql.getByRole('tab', { name: 'WhoHas' }).click();
    await graphiql.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await graphiql.getByRole('link', { name: 'Subscription', exact: true }).click();
    await graphiql.getByRole('button', { name: 'Open settings dialog' }).click();
    await graphiql.getByRole('dialog').waitFor();
  });

  test.each(readdirSync(EXAMPLES))("GraphiQL's example %s gives an answer", async (file) => {
    const subscription = stage.gateway.subscribe(readFileSync(`${EXAMPLES}/${file}`, 'utf8'));
    const value = await subscription.next();
    subscription.stop();
    expect(subscription.results[0].errors).toBeUndefined();
    expect(value.userErrors ?? []).toEqual([]);
    expect(value.nodes ?? [value]).not.toEqual([]);
  });
});
