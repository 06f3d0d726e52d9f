import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import {
  button,
  errorBeside,
  expectText,
  field,
  fill,
  heading,
  isInView,
  openDialog,
  region,
  soon,
  submit,
  toast,
} from './browser.js';
import { clusterPath, describeInBrowser, named, stored, useStage, visit } from './stage.js';

const PROVISIONED = {
  Namespace: 'data',
  'Kubernetes version': 'v1.33.5+rke2r1',
  Infrastructure: 'harvester',
};

/** Holds back the page's next real write. Gives the function that lets it go. */
async function holdWrite(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes('"dryRun":false')) await released;
    await route.continue();
  });
  return release;
}

describeInBrowser("the console's forms", () => {
  const stage = useStage();

  const sizeOf = async (name: string) =>
    (await stored(stage, 'Cluster', 'payments', name)).spec.topology.workers.machineDeployments[0].replicas;
  const scale = (name: string, replicas: number) =>
    stage.gateway.query(
      'mutation ($input: ScaleNodePoolInput!) { scaleNodePool(input: $input) { warnings } }',
      {
        input: { id: `default/cluster.x-k8s.io/Cluster/payments/${name}/deployments/md-0`, replicas },
      },
    );
  async function createForm(way: string) {
    const page = await visit(stage, '/');
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Kind of cluster').selectOption(way);
    return { page, dialog };
  }

  test('a dialog does not outlive its page, and it and its toast name the cluster', async () => {
    const page = await visit(stage, clusterPath('payments', 'payments-staging'));
    await page.goto(`${stage.gateway.url}${clusterPath('payments', 'payments-prod')}`);
    await expectText(heading(page), 'payments-prod');
    const dialog = await openDialog(page, 'Scale md-0');
    await fill(dialog, { Nodes: '9' });
    await expectText(dialog.getByRole('heading'), 'Scale md-0 of payments/payments-prod');
    await page.goBack();
    await expectText(heading(page), 'payments-staging');
    expect(await dialog.count()).toBe(0);

    await openDialog(page, 'Scale md-0');
    expect(await field(dialog, 'Nodes').inputValue()).toBe('2');
    await fill(dialog, { Nodes: '1' });
    await submit(dialog, 'Scale');
    await expectText(toast(page), 'Scaling md-0 of payments/payments-staging to 1 node.');
    expect([await sizeOf('payments-staging'), await sizeOf('payments-prod')]).toEqual([1, 3]);
  });

  test('a scale is not written over a change that came after its dry run, though a new status is no hindrance', async () => {
    const page = await visit(stage, clusterPath('payments', 'payments-prod'));
    const dialog = await openDialog(page, 'Scale md-0');
    await fill(dialog, { Nodes: '4' });
    await button(dialog, 'Dry run').click();
    await region(page, 'Dry run').waitFor();
    await scale('payments-prod', 6);
    await button(dialog, 'Scale').click();
    await expectText(dialog, /Now 6\..*Nothing was written, because it has changed since the dry run/s);
    expect(await sizeOf('payments-prod')).toBe(6);
    await button(dialog, 'Dry run').click();
    await region(page, 'Dry run').waitFor();

    const { resourceVersion } = (await stored(stage, 'Cluster', 'payments', 'payments-prod')).metadata;
    await stage.api.client.request({
      method: 'PATCH',
      path: '/apis/cluster.x-k8s.io/v1beta2/namespaces/payments/clusters/payments-prod/status',
      contentType: 'application/merge-patch+json',
      body: { status: { phase: 'Unknown' } },
    });
    expect((await stored(stage, 'Cluster', 'payments', 'payments-prod')).metadata.resourceVersion).not.toBe(
      resourceVersion,
    );
    await button(dialog, 'Scale').click();
    await dialog.waitFor({ state: 'hidden' });
    expect(await sizeOf('payments-prod')).toBe(4);
  });

  test("after a conflict, the next dry run does not take back a colleague's change", async () => {
    const id = 'default/k8sprovisioner.appstack.io/Cluster/data/ml-training';
    const page = await visit(stage, `/#/clusters/${id}`);
    const dialog = await openDialog(page, 'Edit general');
    await fill(dialog, { Cores: '12' });
    await button(dialog, 'Dry run').click();
    await region(page, 'Dry run').waitFor();
    await stage.gateway.query(
      `mutation { updateNodePool(input: { id: "${id}/worker-pools/general", machineSize: { cpuCores: 8, memoryGb: 64, diskGb: 120 } }) { warnings } }`,
    );
    await button(dialog, 'Save').click();
    await expectText(dialog.getByRole('alert'), 'it has changed since the dry run');
    await soon(async () => expect(await field(dialog, 'Memory, GB').inputValue()).toBe('64'));
    await submit(dialog, 'Save');
    await expectText(region(page, 'Node pools'), '12 cores · 64 GB');
  });

  test("a pool's override goes when all of its fields are emptied", async () => {
    const page = await visit(stage, clusterPath('storefront', 'storefront-eu'));
    const entry = async () =>
      (await stored(stage, 'Cluster', 'storefront', 'storefront-eu')).spec.topology.workers
        .machineDeployments[0];
    const dialog = await openDialog(page, 'Edit md-0');
    await fill(dialog, { placement: '{"datacenter": "dc-2", "datastore": "vsan-2"}' });
    await submit(dialog, 'Save');
    expect((await entry()).variables.overrides).toHaveLength(1);
    await openDialog(page, 'Edit md-0');
    await fill(dialog, { 'placement.datastore': '' });
    await button(dialog, 'Dry run').click();
    await expectText(dialog.getByRole('alert'), 'placement');
    await fill(dialog, { 'placement.datacenter': '' });
    await submit(dialog, 'Save');
    expect((await entry()).variables).toBeUndefined();
  });

  test('a MachineDeployment is deleted, but not another that has taken its name since the dry run', async () => {
    const page = await visit(stage, clusterPath('data', 'analytics'));
    const { apiVersion, kind, metadata, spec } = await stored(
      stage,
      'MachineDeployment',
      'data',
      'analytics-batch',
    );
    const dialog = await openDialog(page, 'Delete analytics-batch');
    await fill(dialog, { 'Type analytics-batch to confirm': 'analytics-batch' });
    await stage.api.remove({ apiVersion, kind, metadata });
    await soon(async () =>
      expect(await stored(stage, 'MachineDeployment', 'data', 'analytics-batch')).toBeUndefined(),
    );
    await stage.api.create({
      apiVersion,
      kind,
      metadata: { namespace: 'data', name: metadata.name, labels: metadata.labels },
      spec,
    });
    await button(dialog, 'Delete').click();
    await expectText(dialog.getByRole('alert'), 'another object of that name');

    await button(dialog, 'Dry run').click();
    await fill(dialog, { 'Type analytics-batch to confirm': 'analytics-batch' });
    await button(dialog, 'Delete').click();
    await soon(async () =>
      expect(await stored(stage, 'MachineDeployment', 'data', 'analytics-batch')).toBeUndefined(),
    );
  });

  test("a scale to 0 says what it does, and needs the pool's name", async () => {
    const page = await visit(stage, clusterPath('payments', 'payments-staging'));
    const dialog = await openDialog(page, 'Scale md-0');
    await fill(dialog, { Nodes: '0' });
    await button(dialog, 'Dry run').click();
    await expectText(dialog, 'every machine of the pool is destroyed');
    expect(await button(dialog, 'Scale').isDisabled()).toBe(true);
    await fill(dialog, { 'Type md-0 to confirm': 'md-0' });
    await button(dialog, 'Scale').click();
    await soon(async () => expect(await sizeOf('payments-staging')).toBe(0));
  });

  test("an error is in view, be it in a variable or about no field, and has the form's words", async () => {
    const { page, dialog } = await createForm('fromClass');
    await page.setViewportSize({ width: 1280, height: 500 });
    await fill(dialog, { Name: 'trial', 'Kubernetes version': 'v1.34.1', 'Control plane nodes': '0' });
    await button(dialog, 'Dry run').click();
    expect(await errorBeside(field(dialog, 'Control plane nodes'))).toBe(
      'Control plane nodes must be at least 1.',
    );

    await fill(dialog, { 'Control plane nodes': '1', workerCPUs: '40GB' });
    await button(dialog, 'Dry run').click();
    expect(await errorBeside(field(dialog, 'workerCPUs'))).toMatch(/integer/);
    expect(await isInView(dialog.getByText('must be of type'))).toBe(true);
    await expectText(dialog.getByRole('alert'), 'See the message under: workerCPUs.');

    await page.route('**/graphql', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }));
    await button(dialog, 'Dry run').click();
    await expectText(dialog.getByRole('alert'), 'The gateway answered with status 502.');
    expect(await isInView(dialog.getByRole('alert'))).toBe(true);
  });

  test("a host's error stays with that host when another is removed", async () => {
    const { dialog } = await createForm('kubeKey');
    await fill(dialog, {
      Name: 'trial',
      Namespace: 'edge',
      'Kubernetes version': 'v1.33.5',
      'API server host': '192.168.30.5',
    });
    const addressOf = (row: number) => field(dialog.getByRole('group', { name: `host ${row}` }), 'Address');
    for (const [row, address] of [
      '192.168.30.11',
      '192.168.30.12',
      'not an address',
      '192.168.30.14',
    ].entries()) {
      if (row > 0) await button(dialog, 'Add host').click();
      await addressOf(row + 1).fill(address);
    }
    await button(dialog, 'Remove host 1').click();
    await button(dialog, 'Dry run').click();
    expect(await errorBeside(addressOf(2))).toContain('not an address');
    const invalid = dialog.locator('[aria-invalid=true]');
    await button(dialog, 'Remove host 1').click();
    expect(await invalid.inputValue()).toBe('not an address');
    await button(dialog, 'Remove host 1').click();
    await button(dialog, 'Add host').click();
    expect(await invalid.count()).toBe(0);
  });

  test('what was typed outlasts another class, kind or sync mode, and one Escape', async () => {
    const { page, dialog } = await createForm('fromClass');
    await fill(dialog, { Name: 'kept', Namespace: 'storefront', workerCPUs: '6' });
    await field(dialog, 'Class').selectOption('platform/vsphere-shared');
    expect(await field(dialog, 'Namespace').inputValue()).toBe('storefront');

    await field(dialog, 'Kind of cluster').selectOption('karmada');
    await fill(dialog, { 'API server URL': 'https://kept.example.com' });
    await field(dialog, 'Sync mode').selectOption('PULL');
    await field(dialog, 'Sync mode').selectOption('PUSH');
    expect(await field(dialog, 'API server URL').inputValue()).toBe('https://kept.example.com');

    await field(dialog, 'Kind of cluster').selectOption('fromClass');
    await field(dialog, 'Name').click();
    await page.keyboard.press('Escape');
    await expectText(dialog.getByRole('alert'), 'Press Escape again');
    const values = await Promise.all(
      ['Name', 'Namespace', 'workerCPUs'].map((label) => field(dialog, label).inputValue()),
    );
    expect(values).toEqual(['kept', 'storefront', '6']);
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });

    await openDialog(page, 'Create a cluster');
    expect(await field(dialog, 'Name').inputValue()).toBe('');
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  });

  test('a create that writes nothing does not say "Created"', async () => {
    const forms = [
      await createForm('provisioner'),
      await createForm('provisioner'),
      await createForm('provisioner'),
    ];
    for (const { dialog } of forms) await fill(dialog, { Name: 'twice', ...PROVISIONED });
    const [first, second, third] = forms;
    await button(second.dialog, 'Dry run').click();
    await region(second.page, 'Dry run').waitFor();
    await submit(first.dialog, 'Create');
    await expectText(toast(first.page), 'Created the cluster data/twice.');

    await button(second.dialog, 'Create').click();
    await expectText(toast(second.page), 'nothing was written, because it is so already');
    await button(third.dialog, 'Dry run').click();
    await expectText(region(third.page, 'Dry run'), 'There is nothing to write');
    expect(await button(third.dialog, 'Create').isDisabled()).toBe(true);
  });

  test('a write under way cannot be edited or cancelled, and is reported after its dialog has closed', async () => {
    const { page, dialog } = await createForm('provisioner');
    await fill(dialog, { Name: 'slow', ...PROVISIONED });
    await button(dialog, 'Dry run').click();
    const release = await holdWrite(page);
    await button(dialog, 'Create').click();
    await expectText(dialog, 'Closing this does not take it back.');
    expect([await field(dialog, 'Name').isDisabled(), await button(dialog, 'Cancel').count()]).toEqual([
      true,
      0,
    ]);
    await button(dialog, 'Close').click();
    release();
    await expectText(toast(page), 'Created the cluster data/slow.');
    expect(await heading(page).innerText()).toMatch(/^Fleet/);
  });

  test('a write whose answer is lost is not said to have failed', async () => {
    const page = await visit(stage, clusterPath('lab', 'lab-flaky'));
    const dialog = await openDialog(page, 'Pause');
    await region(page, 'Dry run').waitFor();
    await page.route('**/graphql', async (route) => {
      if (!route.request().postData()?.includes('"dryRun":false')) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await button(dialog, 'Pause').click();
    await expectText(dialog, 'It may or may not have been written.');
    expect(await stage.api.get(named('Cluster', 'lab', 'lab-flaky'))).toMatchObject({
      spec: { paused: true },
    });
    expect(await button(dialog, 'Cancel').count()).toBe(0);
  });

  test("on a phone a form's rows wrap, and no page is wider than the screen", async () => {
    const { page, dialog } = await createForm('kubeKey');
    await page.setViewportSize({ width: 360, height: 740 });
    for (const input of await dialog.getByRole('textbox').all())
      expect((await input.boundingBox())?.width).toBeGreaterThan(120);
    await button(dialog, 'Cancel').click();
    for (const path of [
      '/#/',
      '/#/addresses',
      '/#/problems',
      '/#/kinds',
      '/#/sources',
      clusterPath('edge', 'edge-osaka'),
    ]) {
      await page.goto(`${stage.gateway.url}${path}`);
      await page.locator('table, article, .problems, .kinds a').first().waitFor();
      expect([path, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([path, 360]);
    }
  });

  test('on a phone, states and messages are read without scrolling sideways', async () => {
    const page = await visit(stage, '/#/');
    await page.setViewportSize({ width: 360, height: 740 });
    const crowded = clusterPath('lab', 'lab-crowded');
    for (const [path, name] of [
      [crowded, 'Conditions'],
      [`${crowded}?tab=machines`, 'Machines'],
      [`${crowded}?tab=timeline`, 'Timeline'],
      [clusterPath('edge', 'edge-osaka'), 'Hosts'],
      ['/#/sources', 'Kinds of default'],
    ]) {
      await page.goto(`${stage.gateway.url}${path}`);
      const hidden = await page
        .getByRole('table', { name })
        .evaluate(({ parentElement: scroller }) => scroller.scrollWidth - scroller.clientWidth);
      expect([name, hidden]).toEqual([name, 0]);
    }
  });
});
