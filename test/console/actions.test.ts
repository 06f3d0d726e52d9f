import { expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import { manifest } from '../../src/sandbox/manifests.js';
import { button, expectAccessible, expectColumn, expectText, field, region, soon } from './browser.js';
import { clusterPath, describeInBrowser, member, useStage, visit } from './stage.js';

async function fill(within: Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(within, label).fill(value);
}

async function openDialog(page: Page, name: string) {
  await button(page, name).click();
  return page.getByRole('dialog');
}

/** What a screen reader is told is wrong with a field. */
async function errorBeside(control: Locator) {
  await soon(async () => expect(await control.getAttribute('aria-invalid')).toBe('true'));
  return control
    .locator('..')
    .locator(`[id="${await control.getAttribute('aria-describedby')}"]`)
    .innerText();
}

const heading = (page: Page) => page.locator('.page-head');

describeInBrowser("the console's actions", () => {
  const stage = useStage();

  const stored = (kind: Parameters<typeof manifest>[0], namespace: string | undefined, name: string) =>
    stage.api.get(manifest(kind, { namespace, name }, {}));
  const pausePool = (paused: string | null) =>
    stage.api.patch(manifest('InClusterIPPool', { namespace: 'payments', name: 'payments-nodes' }, {}), {
      metadata: { annotations: { 'cluster.x-k8s.io/paused': paused } },
    });

  test('a created cluster becomes ready with no reload, its address is found, and it is deleted by name', async () => {
    const page = await visit(stage, '/');
    let loads = 0;
    page.on('load', () => loads++);
    const dialog = await openDialog(page, 'Create a cluster');
    await field(dialog, 'Class').selectOption('payments/vsphere-standard');
    await fill(dialog, { Name: 'checkout', 'Kubernetes version': 'v1.34.1' });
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
      expect(await heading(page).innerText()).not.toMatch(/checkout\s+Ready/);
    } finally {
      await pausePool(null);
    }
    await expectText(heading(page), /checkout\s+Ready/);
    expect((await stored('Cluster', 'payments', 'checkout'))?.spec).toMatchObject({
      topology: { variables: expect.arrayContaining([{ name: 'cni', value: 'calico' }]) },
    });
    const addresses = region(page, 'Graph').getByText(/^10\.20\.0\.\d+$/);
    expect(await addresses.count()).toBe(2);
    const address = await addresses.first().innerText();

    await page.getByRole('link', { name: 'Addresses' }).click();
    await field(page, 'Who has this address?').fill(address);
    await expectColumn(page, 'Addresses', 1, [address]);
    await page.getByRole('link', { name: 'checkout', exact: true }).click();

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
    await page.keyboard.press('Escape');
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
    await expectText(dialog, 'A Pull member needs memberId');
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
