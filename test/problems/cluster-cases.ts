import { groupReference, versionedReference } from '../../src/sandbox/manifests.js';
import { type Case, raises, spares } from './cases.js';
import { ago, CLUSTER_NAME, DAYS, deletedAgo, edit, justNow, objectsIn } from './objects.js';

const { object, cluster, machine, deployment, member, pool, lease } = objectsIn('a');

const labelled = (name = 'prod') => ({ metadata: { labels: { [CLUSTER_NAME]: name } } });
const site = (name: string, changes = {}) => object('VSphereCluster', name, {}, changes);
const onSite = { spec: { infrastructureRef: groupReference(site('site')) } };
const running = (name: string, kubeletVersion: string, changes = {}) =>
  edit(machine(name, { status: { nodeInfo: { kubeletVersion } } }), changes);
const server = (name: string, version: string) =>
  running(name, version, { metadata: { labels: { 'cluster.x-k8s.io/control-plane': '' } } });
const controlPlane = (version: string) => object('KubeadmControlPlane', 'cp', { spec: { version } });
const withControlPlane = cluster({ spec: { controlPlaneRef: groupReference(controlPlane('')) } });
const provisioned = (status: object, metadata = {}) =>
  object('ProvisionerCluster', 'p', { status, metadata });
const token = (days: number) =>
  provisioned({ ready: true, generatedAccount: { tokenExpiresAt: ago(-days * DAYS) } });
const certified = (days: number) => machine('m', { status: { certificatesExpiryDate: ago(-days * DAYS) } });
const inline = (...hosts: string[][]) =>
  object('KKCluster', 'kk', {
    spec: { inventory: hosts.map(([name, host]) => ({ name, connector: { host } })) },
  });
const onHost = (name: string, providerID: string, changes = {}) =>
  object('KKMachine', name, { ...labelled(), spec: { providerID } }, changes);
const inventory = (name: string) => object('Inventory', name);
const nodes = pool('nodes', ['10.0.0.10-10.0.0.29']);

export const CLUSTER_CASES: Record<string, Case[]> = {
  REFERENCE_MISSING: [
    raises(
      "a cluster's infrastructure does not exist",
      () => [site('other'), cluster({ ...onSite, status: undefined })],
      ['ERROR REFERENCE_MISSING prod'],
      'VSphereCluster a/site',
    ),
    raises('the cluster is still ready, as a warning', () => [site('other'), cluster(onSite)], [
      'WARNING REFERENCE_MISSING prod',
    ]),
    raises(
      'a machine and a deployment have lost their cluster',
      () => [cluster({ metadata: { name: 'other' } }), machine('m'), deployment('md', 'v1.33.0')],
      ['WARNING REFERENCE_MISSING m', 'WARNING REFERENCE_MISSING md'],
    ),
    raises(
      "a bound claim's address is gone",
      () => [nodes, lease('x', nodes, '10.0.0.10'), lease('c', nodes, '10.0.0.11')[0]],
      ['WARNING REFERENCE_MISSING c'],
      'IPAddress a/c',
    ),
    raises(
      'a KKCluster names an Inventory that nobody made',
      () => [
        inventory('other'),
        object('KKCluster', 'kk', { spec: { inventoryRef: versionedReference(inventory('hosts')) } }),
      ],
      ['ERROR REFERENCE_MISSING kk'],
    ),
    spares("KubeKey's controller has yet to make the Inventory", () => [
      inventory('other'),
      inline(['h1', '10.0.0.1']),
    ]),
    spares("the target's kind has not been read", () => [cluster(onSite)]),
    spares('the cluster is new', () => [
      site('other'),
      cluster({ ...onSite, metadata: { creationTimestamp: justNow() } }),
    ]),
    spares('the cluster is being deleted', () => [
      site('other'),
      cluster({ ...onSite, metadata: deletedAgo(1, 'a/b') }),
    ]),
  ],
  VERSION_SKEW: [
    raises(
      'a worker is newer than the control plane',
      () => [cluster(), server('s', 'v1.32.9'), running('w', 'v1.33.0+rke2r1')],
      ['ERROR VERSION_SKEW prod'],
      'Machine a/w at v1.33.0+rke2r1',
    ),
    raises(
      'a worker is four minor versions older',
      () => [cluster(), server('s', 'v1.33.0'), running('w', 'v1.29.9')],
      ['ERROR VERSION_SKEW prod'],
    ),
    raises(
      'a worker before v1.25 is three older',
      () => [cluster(), server('s', 'v1.27.0'), running('w', 'v1.24.9')],
      ['ERROR VERSION_SKEW prod'],
    ),
    raises(
      'API servers are two apart',
      () => [cluster(), server('s1', 'v1.31.0'), server('s2', 'v1.33.0')],
      ['ERROR VERSION_SKEW prod'],
      'API servers',
    ),
    raises(
      'a deployment is set past its control plane',
      () => [withControlPlane, controlPlane('v1.32.0'), deployment('md', 'v1.33.0')],
      ['WARNING VERSION_SKEW prod'],
      'MachineDeployment a/md at v1.33.0',
    ),
    spares('a worker is three older, and another a patch newer', () => [
      cluster(),
      server('s', 'v1.33.0'),
      running('w1', 'v1.30.0'),
      running('w2', 'v1.33.9'),
    ]),
    spares('an upgrade is under way', () => [
      withControlPlane,
      controlPlane('v1.33.0'),
      server('s1', 'v1.32.0'),
      server('s2', 'v1.33.0'),
      running('w', 'v1.32.0'),
      deployment('md', 'v1.33.0'),
    ]),
  ],
  CREDENTIAL_EXPIRING: [
    raises(
      'a token has 13 days left',
      () => [token(13)],
      ['WARNING CREDENTIAL_EXPIRING p'],
      'will expire at',
    ),
    raises('a token has expired', () => [token(-1)], ['ERROR CREDENTIAL_EXPIRING p'], 'expired at'),
    raises(
      'certificates have 29 days left',
      () => [certified(29)],
      ['WARNING CREDENTIAL_EXPIRING m'],
      'certificates of Machine a/m',
    ),
    spares('a token has 15 days left, and certificates 31', () => [token(15), certified(31)]),
  ],
  MEMBER_DUPLICATE: [
    raises(
      'two members have one id',
      () => [
        member('x', { id: '1', apiEndpoint: 'https://a' }),
        member('y', { id: '1', apiEndpoint: 'https://b' }),
      ],
      ['ERROR MEMBER_DUPLICATE x', 'ERROR MEMBER_DUPLICATE y'],
      'Cluster y',
    ),
    raises(
      'two spell one endpoint differently',
      () => [
        member('x', { apiEndpoint: 'https://A.example:443/' }),
        member('y', { apiEndpoint: 'a.example' }),
      ],
      ['WARNING MEMBER_DUPLICATE x', 'WARNING MEMBER_DUPLICATE y'],
    ),
    spares('their ids differ', () => [
      member('x', { id: '1', apiEndpoint: 'https://a' }),
      member('y', { id: '2', apiEndpoint: 'https://a' }),
    ]),
    spares('they are behind different proxies', () => [
      member('x', { apiEndpoint: 'https://a', proxyURL: 'http://p' }),
      member('y', { apiEndpoint: 'https://a', proxyURL: 'http://q' }),
    ]),
    spares('neither has an endpoint', () => [member('x'), member('y')]),
  ],
  HOST_DUPLICATE: [
    raises(
      'two machines have one providerID',
      () => [onHost('k1', 'kk://prod/h1'), onHost('k2', 'kk://prod/h1')],
      ['ERROR HOST_DUPLICATE k1', 'ERROR HOST_DUPLICATE k2'],
      '"h1"',
    ),
    raises(
      'two hosts have one name',
      () => [inline(['h1', '10.0.0.1'], ['h1', '10.0.0.2'])],
      ['ERROR HOST_DUPLICATE kk'],
      '2 hosts named "h1"',
    ),
    raises(
      'two hosts have one address',
      () => [inline(['h1', '10.0.0.1'], ['h2', '10.0.0.1'])],
      ['ERROR HOST_DUPLICATE kk'],
      '"h1" and "h2"',
    ),
    spares('two clusters each have a host of that name', () => [
      onHost('k1', 'h1'),
      onHost('k2', 'h1', labelled('other')),
    ]),
    spares("a host's last machine is being deleted", () => [
      onHost('k1', 'h1'),
      onHost('k2', 'h1', { metadata: deletedAgo(1, 'a/b') }),
    ]),
  ],
};
