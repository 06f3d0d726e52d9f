import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  button,
  errorBeside,
  expectAccessible,
  expectColumn,
  expectText,
  field,
  fill,
  heading,
  openDialog,
  region,
  soon,
  submit,
  toast,
} from './browser.js';
import {
  clusterPath,
  describeInBrowser,
  member,
  named,
  stored as storedIn,
  useStage,
  visit,
} from './stage.js';

describeInBrowser("the console's actions", () => {
  const stage = useStage();

  const stored = (...object: Parameters<typeof named>) => storedIn(stage, ...object);
  const settled = (namespace: string, name: string) =>
    soon(async () => {
      const id = `default/cluster.x-k8s.io/Cluster/${namespace}/${name}`;
      expect(await stage.gateway.query(`{ cluster(id: "${id}") { settled } }`)).toEqual({
        cluster: { settled: true },
      });
    });
  const pausePool = (paused: string | null) =>
    stage.api.patch(named('InClusterIPPool', 'payments', 'payments-nodes'), {
      metadata: { annotations: { 'cluster.x-k8s.io/paused': paused } },
    });

  test('one cluster is created, edited, autoscaled, upgraded, reached and deleted, with no reload', async () => {
    const page = await visit(stage, '/');
    let loads = 0;
    page.on('load', () => loads++);
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Class').selectOption('payments/vsphere-standard');
    await fill(dialog, { Name: 'checkout', 'Kubernetes version': 'v1.33.5' });
    await field(dialog, 'cni').selectOption('calico');
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), /Create\s+Cluster payments\/checkout/);
    expect(await stored('Cluster', 'payments', 'checkout')).toBeUndefined();
    await expectAccessible(page);

    // Its machines wait for their addresses meanwhile, so the page is certain to show it before it is ready.
    await pausePool('true');
    try {
      await button(dialog, 'Create').click();
      await expectText(region(page, 'Graph'), 'No address');
      expect(await heading(page).innerText()).not.toMatch(/checkout\s+Healthy/);
    } finally {
      await pausePool(null);
    }
    await expectText(heading(page), /checkout\s+Healthy/);
    expect((await stored('Cluster', 'payments', 'checkout'))?.spec).toMatchObject({
      topology: { variables: expect.arrayContaining([{ name: 'cni', value: 'calico' }]) },
    });
    const addresses = region(page, 'Graph').getByText(/^10\.20\.0\.\d+$/);
    expect(await addresses.count()).toBe(2);
    const address = await addresses.first().innerText();

    await page.getByRole('link', { name: 'Addresses' }).click();
    await field(page, 'Who has this address?').fill(address);
    await expectText(page.getByRole('table', { name: 'Holders' }), `${address}\tGiven by a pool\tcheckout`);
    await page.getByRole('link', { name: 'checkout', exact: true }).first().click();
    const topology = async () => (await stored('Cluster', 'payments', 'checkout')).spec.topology;

    await openDialog(page, 'Edit');
    await fill(dialog, { workerCPUs: '8' });
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), /Update\s+Cluster payments\/checkout.*replace.*md-0/s);
    await expectAccessible(page);
    await button(dialog, 'Save').click();
    await expectText(region(page, 'Node pools'), /md-0\s+Worker\s+8 cores/);
    expect((await topology()).variables).toContainEqual({ name: 'cni', value: 'calico' });

    await openDialog(page, 'Edit md-0');
    await field(dialog, 'Size').selectOption('Autoscaled');
    await fill(dialog, { 'Fewest nodes': '1', 'Most nodes': '5' });
    await submit(dialog, 'Save');
    await expectText(region(page, 'Node pools'), 'Worker, autoscaled 1–5');
    await soon(async () => expect(await button(page, 'Scale md-0').isDisabled()).toBe(true));

    await settled('payments', 'checkout');
    await openDialog(page, 'Upgrade');
    const versions = field(dialog, 'Kubernetes version');
    await versions.selectOption('v1.34.1');
    expect(await versions.locator('option').allInnerTexts()).toEqual(['v1.33.6', 'v1.34.1', 'v1.34.2']);
    await submit(dialog, 'Upgrade');
    await expectColumn(page, 'Node pools', 4, ['v1.34.1', 'v1.34.1']);

    await openDialog(page, 'Kubeconfig');
    const [download] = await Promise.all([page.waitForEvent('download'), button(dialog, 'Download').click()]);
    const secret = await stage.api.client.request({
      method: 'GET',
      path: '/api/v1/namespaces/payments/secrets/checkout-kubeconfig',
    });
    expect(download.suggestedFilename()).toBe('checkout.kubeconfig');
    expect(secret).toMatchObject({ data: { value: readFileSync(await download.path(), 'base64') } });

    await openDialog(page, 'Delete');
    await expectText(region(page, 'Dry run'), /Delete\s+Cluster payments\/checkout/);
    await page.keyboard.type('check');
    await page.keyboard.press('Enter');
    expect(await button(dialog, 'Delete').isDisabled()).toBe(true);
    expect((await stored('Cluster', 'payments', 'checkout'))?.metadata.deletionTimestamp).toBeUndefined();
    await page.keyboard.type('out');
    await page.keyboard.press('Enter');
    await field(page, 'Search clusters').fill('checkout');
    await page.getByText('No cluster matches').waitFor();
    expect(await stored('Cluster', 'payments', 'checkout')).toBeUndefined();
    expect(loads).toBe(0);
  });

  test("a dry run's userErrors stand beside their fields, and an edit needs a new dry run", async () => {
    const page = await visit(stage, '/');
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption('kubeKey');
    await fill(dialog, {
      Name: 'Edge_Oslo',
      Namespace: 'edge',
      'Kubernetes version': 'v1.33.5',
      'API server host': '192.168.30.5',
    });
    await button(dialog, 'Add host').click();
    const [first, second] = [1, 2].map((at) =>
      field(dialog.getByRole('group', { name: `host ${at}` }), 'Address'),
    );
    await first.fill('192.168.30.11');
    await second.fill('not an address');
    await button(dialog, 'Dry run').click();
    expect(await errorBeside(field(dialog, 'Name'))).toContain('must be lower-case');
    expect(await dialog.locator(':focus').getAttribute('name')).toBe('name');

    await field(dialog, 'Name').fill('edge-oslo');
    await button(dialog, 'Dry run').click();
    expect(await errorBeside(second)).toContain('not an address');
    await soon(async () => expect(await dialog.locator('[aria-invalid=true]').count()).toBe(1));
    await expectAccessible(page);

    await second.fill('192.168.30.12');
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), 'KKCluster edge/edge-oslo');
    await button(dialog, 'Remove host 2').click();
    await button(dialog, 'Dry run').waitFor();
    expect(await button(dialog, 'Create').count()).toBe(0);
    await button(dialog, 'Cancel').click();
    await dialog.waitFor({ state: 'hidden' });
    expect(await page.locator(':focus').innerText()).toBe('Create a cluster');
  });

  test.each([
    [
      'provisioner',
      { Namespace: 'data', 'Kubernetes version': 'v1.33.5+rke2r1', Infrastructure: 'harvester' },
      'Cluster data/trial',
    ],
    [
      'karmada',
      { 'API server URL': 'https://trial.example.com', 'Its bearer token': 'member-token' },
      'Cluster trial',
    ],
  ])('the form for a %s cluster passes its dry run', async (way, values, write) => {
    const page = await visit(stage, '/');
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption(way);
    await fill(dialog, { Name: 'trial', ...values });
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), write);
  });

  test('the form for a Pull member asks for its id', async () => {
    const page = await visit(stage, '/');
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption('karmada');
    await field(dialog, 'Sync mode').selectOption('PULL');
    await fill(dialog, { Name: 'trial' });
    await button(dialog, 'Dry run').click();
    await expectText(dialog, 'A Pull member needs “Member id”');
    await fill(dialog, { 'Member id': '5f0c1d52-7c1e-4b6a-9d3e-2a8f4c6b1e07' });
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), 'Cluster trial');
  });

  test('a pool is scaled, and its cluster paused and resumed', async () => {
    const page = await visit(stage, clusterPath('payments', 'payments-staging'));
    const dialog = await openDialog(page, 'Scale md-0');
    await field(dialog, 'Nodes').fill('3');
    await page.route('**/graphql', (route) => route.abort(), { times: 1 });
    await page.keyboard.press('Enter');
    await expectText(dialog.getByRole('alert'), 'The gateway cannot be reached.');
    await page.keyboard.press('Enter');
    await button(dialog, 'Scale').click();
    await expectColumn(page, 'Node pools', 5, ['1 of 1', '3 of 3']);

    await button(await openDialog(page, 'Pause'), 'Pause').click();
    await expectText(heading(page), 'Paused');
    expect((await stored('Cluster', 'payments', 'payments-staging'))?.spec).toMatchObject({ paused: true });
    await button(await openDialog(page, 'Resume'), 'Resume').click();
    await button(heading(page), 'Pause').waitFor();
  });

  test('a pool is added, restarted and deleted, and machines are replaced and removed', async () => {
    const page = await visit(stage, `${clusterPath('storefront', 'storefront-us')}?tab=machines`);
    const machines = page.getByRole('table', { name: 'Machines' }).getByRole('link', { name: /-batch-/ });
    /** The pool's machines, once there are so many and none of those that were to go. */
    const machinesWithout = async (gone: string[], total: number) => {
      await soon(async () =>
        expect((await machines.allInnerTexts()).map((name) => gone.includes(name))).toEqual(
          Array(total).fill(false),
        ),
      );
      await settled('storefront', 'storefront-us');
      return machines.allInnerTexts();
    };
    const dialog = await openDialog(page, 'Add a pool');
    await fill(dialog, {
      Name: 'batch',
      Nodes: '2',
      'Labels of its machines': 'tier=batch',
      workerCPUs: '16',
    });
    await field(dialog, 'Worker class').selectOption('memory-worker');
    await submit(dialog, 'Add');
    await expectText(region(page, 'Node pools'), /batch\s+Worker\s+16 cores · 64 GB/);
    const first = await machinesWithout([], 2);
    expect((await stored('Machine', 'storefront', first[0])).metadata.labels.tier).toBe('batch');

    await button(await openDialog(page, 'Restart batch'), 'Restart').click();
    let names = await machinesWithout(first, 2);

    for (const [verb, left] of [
      ['Replace', 2],
      ['Remove', 1],
    ] as const) {
      await machines.first().click();
      await openDialog(page, verb);
      await field(dialog, `Type ${verb.toLowerCase()} to confirm`).fill(verb.toLowerCase());
      await button(dialog, verb).click();
      await expectText(page.getByRole('heading', { level: 1 }), /^storefront-us$/);
      await button(page, 'Machines').click();
      names = await machinesWithout([names[0]], left);
    }

    // A controller reports on the cluster between the dialog's reading it and its dry run.
    let reports = 0;
    await page.route('**/graphql', async (route) => {
      if (route.request().postData()?.includes('deleteNodePool')) {
        const failureDomains = [{ name: `zone-${++reports}` }];
        await stage.api.patchStatus(named('Cluster', 'storefront', 'storefront-us'), { failureDomains });
      }
      await (reports > 0 ? route.continue().then(() => page.unroute('**/graphql')) : route.continue());
    });
    await openDialog(page, 'Delete batch');
    await field(dialog, 'Type batch to confirm').fill('batch');
    await button(dialog, 'Delete').click();
    await expectText(toast(page), 'Deleting batch of storefront/storefront-us.');
    await expectColumn(page, 'Node pools', 1, ['control-plane', 'md-0']);
  });

  test('a cluster with no topology is upgraded part by part', async () => {
    const page = await visit(stage, clusterPath('data', 'analytics'));
    const dialog = await openDialog(page, 'Upgrade');
    await fill(dialog, { 'Kubernetes version': 'v1.33.5' });
    await button(dialog, 'Dry run').click();
    await expectText(region(page, 'Dry run'), 'run “Upgrade” for: ');
    await button(dialog, 'Upgrade').click();
    await expectColumn(page, 'Node pools', 4, ['v1.33.5', 'v1.32.9', 'v1.32.9']);
    await openDialog(page, 'Upgrade analytics-batch');
    await submit(dialog, 'Upgrade');
    await expectColumn(page, 'Node pools', 4, ['v1.33.5', 'v1.33.5', 'v1.32.9']);
  });

  test('an edit leaves hidden values, and labels that others have added, as they are', async () => {
    const cluster = named('Cluster', 'payments', 'payments-prod');
    const page = await visit(stage, clusterPath('payments', 'payments-prod'));
    const dialog = await openDialog(page, 'Edit');
    expect(await field(dialog, 'registryPassword').inputValue()).toBe('');
    await fill(dialog, { 'placement.datastore': 'vsan-2' });
    await submit(dialog, 'Save');

    await openDialog(page, 'Labels');
    await fill(dialog, { Labels: 'team=payments\r\n env = canary\n\n', 'Annotations to set': 'note=a=b' });
    await stage.api.patch(cluster, { metadata: { labels: { audited: 'yes' } } });
    await submit(dialog, 'Save');
    const { metadata, spec } = await stored('Cluster', 'payments', 'payments-prod');
    expect(metadata.labels).toMatchObject({ team: 'payments', env: 'canary', audited: 'yes' });
    expect([metadata.labels.region, metadata.annotations.note]).toEqual([undefined, 'a=b']);
    expect(spec.topology.variables).toEqual(
      expect.arrayContaining([
        { name: 'placement', value: { datacenter: 'dc-1', datastore: 'vsan-2' } },
        { name: 'registryPassword', value: 'not-a-real-password' },
      ]),
    );
  });

  test("a provisioner's pool gets larger machines, and a KubeKey cluster another host", async () => {
    const page = await visit(
      stage,
      '/#/clusters/default/k8sprovisioner.appstack.io/Cluster/data/ml-training',
    );
    const dialog = await openDialog(page, 'Edit general');
    await fill(dialog, { Cores: '12' });
    await submit(dialog, 'Save');
    await expectText(region(page, 'Node pools'), '12 cores · 32 GB · 120 GB disk');

    await page.goto(`${stage.gateway.url}${clusterPath('edge', 'edge-osaka')}`);
    await openDialog(page, 'Add hosts');
    await fill(dialog, { 'Host name': 'spare', Address: '192.168.20.99' });
    await submit(dialog, 'Add');
    await expectText(region(page, 'Hosts'), /spare\s+192\.168\.20\.99/);
  });

  test("a problem's remedy is a button: a full pool grows, and a missing one is created", async () => {
    const page = await visit(stage, clusterPath('lab', 'lab-crowded'));
    const dialog = await openDialog(page, 'Add addresses');
    await fill(dialog, { 'Addresses to add': '10.90.0.13-10.90.0.40' });
    await submit(dialog, 'Save');
    await expectText(heading(page), /lab-crowded\s+Healthy/);

    await page.goto(`${stage.gateway.url}/#/problems?code=CLAIM_POOL_MISSING`);
    await openDialog(page, 'Create the pool');
    await fill(dialog, { Addresses: '10.91.0.10, 10.91.0.11' });
    await submit(dialog, 'Create');
    await expectText(heading(page), 'lab-retired');
    await expectText(page.getByRole('table', { name: 'Addresses' }), 'old-ingress');
    await soon(async () => expect(await button(page, 'Delete').getAttribute('title')).toBe('It is in use.'));
  });

  test.each(['utf8', 'utf16le'] as const)(
    'a pool is applied from a file in %s, and deleted',
    async (encoding) => {
      const page = await visit(stage, '/');
      const dialog = await openDialog(page, 'Apply YAML');
      const lines = [
        '\uFEFFapiVersion: ipam.cluster.x-k8s.io/v1alpha2',
        'kind: InClusterIPPool',
        'metadata: { name: spare }',
        'spec: { addresses: [10.22.0.0/24], prefix: 24 }',
      ];
      const buffer = Buffer.from(lines.join('\r\n'), encoding);
      await field(dialog, 'Or take them from a file').setInputFiles({
        name: 'pool.yaml',
        mimeType: 'text/plain',
        buffer,
      });
      await soon(async () => expect(await field(dialog, 'Manifests').inputValue()).toMatch(/^apiVersion/));
      await fill(dialog, { Namespace: 'lab' });
      await submit(dialog, 'Apply');
      await expectText(toast(page), 'Applied 1 object.');

      await page.goto(`${stage.gateway.url}/#/pools/default/ipam.cluster.x-k8s.io/InClusterIPPool/lab/spare`);
      await openDialog(page, 'Delete');
      await field(dialog, 'Type spare to confirm').fill('spare');
      await button(dialog, 'Delete').click();
      await soon(async () => expect(await stored('InClusterIPPool', 'lab', 'spare')).toBeUndefined());
    },
  );

  test('several addresses are claimed at once', async () => {
    const page = await visit(stage, '/#/addresses');
    const dialog = await openDialog(page, 'Claim an address from data-v6');
    await fill(dialog, { 'Name of the claim': 'db-0, db-1' });
    await submit(dialog, 'Claim');
    await expectText(page.getByRole('table', { name: 'Addresses' }), /db-\d.*db-\d/s);
  });

  test('the console has a form for every mutation', async () => {
    const { __type } = await stage.gateway.query('{ __type(name: "Mutation") { fields { name } } }');
    const sent = readFileSync('console/src/actions/mutations.graphql', 'utf8').match(/(?<=payload: )\w+/g);
    expect(sent?.toSorted()).toEqual(__type.fields.map(({ name }) => name).sort());
  });

  test('a member is cordoned and uncordoned', async () => {
    await stage.api.create(member('spare'));
    const page = await visit(stage, '/#/clusters/default/cluster.karmada.io/Cluster/spare');
    await button(await openDialog(page, 'Cordon'), 'Cordon').click();
    await expectText(page.getByRole('main'), /Cordoned.*unschedulable:NoSchedule/s);
    await button(await openDialog(page, 'Uncordon'), 'Uncordon').click();
    await button(heading(page), 'Cordon').waitFor();
  });

  test('an address is claimed, shown when it comes, and released', async () => {
    const page = await visit(stage, '/#/addresses');
    const dialog = await openDialog(page, 'Claim an address from shared-v4');
    await fill(dialog, { 'Name of the claim': 'ingress', Namespace: 'storefront' });
    await button(dialog, 'Dry run').click();
    await button(dialog, 'Claim').click();
    await expectText(page.locator('.facts'), /Address\s+10\.40\.0\.\d+/);
    await expectAccessible(page);

    await openDialog(page, 'Release');
    await field(dialog, 'Type ingress to confirm').fill('ingress');
    await button(dialog, 'Release').click();
    await soon(async () => expect(await stored('IPAddressClaim', 'storefront', 'ingress')).toBeUndefined());
  });
});
