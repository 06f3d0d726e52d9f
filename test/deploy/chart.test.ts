import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { CHART, describeWithHelm, EVERYTHING, helm, render } from './helm.js';

const { version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));

describeWithHelm('the Helm chart', () => {
  test.each([
    ['its defaults', {}],
    ['every option', EVERYTHING],
  ])('lints with %s', (_, values) => {
    expect(helm(['lint', '--strict', CHART], values)).toContain('0 chart(s) failed');
  });

  test("deploys the package's version, as the image's user and on the image's port", () => {
    const dockerfile = readFileSync('deploy/Dockerfile', 'utf8');
    const { pod, container } = render();
    expect(container.image).toBe(`fleetgraph:${version}`);
    expect(pod.securityContext.runAsUser).toBeGreaterThan(0);
    expect(dockerfile).toContain(`\nUSER ${pod.securityContext.runAsUser}:`);
    expect(dockerfile).toContain(`\nEXPOSE ${container.ports[0].containerPort}\n`);
    expect(dockerfile).toContain(`\nENTRYPOINT ["node", "/app/${bin.fleetgraph}"]`);
    expect(container.args).toContain(`--port=${container.ports[0].containerPort}`);
    expect(pod.enableServiceLinks).toBe(false);
  });

  test('keeps a client on one replica, and gives a stopping pod time to pause and to drain', () => {
    const { one, pod, container } = render({ preStopSeconds: 12 });
    expect(one('Service').spec.sessionAffinity).toBe('ClientIP');
    expect(container.lifecycle.preStop.exec.command).toEqual(['sleep', '12']);
    expect(pod.terminationGracePeriodSeconds).toBeGreaterThan(12 + 20);
  });

  test.each([
    ['512Mi', 358],
    ['4Gi', 2867],
  ])('sizes the heap to fit a memory limit of %s', (memory, heap) => {
    expect(render({ resources: { limits: { memory } } }).container.env).toEqual([
      { name: 'NODE_OPTIONS', value: `--max-old-space-size=${heap}` },
    ]);
  });

  test.each([
    ['500m', 1],
    [2, 1],
    ['3500m', 2],
    [4.5, 3],
    ['16', 4],
  ])('leaves a core to the main thread within a CPU limit of %j', (cpu, threads) => {
    expect(render({ resources: { limits: { cpu } } }).container.env).toEqual([
      { name: 'NODE_OPTIONS', value: `--max-old-space-size=716 --v8-pool-size=${threads}` },
    ]);
  });

  test.each([0, 0.05])('sends spans to a collector, for %d of the operations', (sampleRatio) => {
    const { env } = render({ tracing: { endpoint: 'http://collector:4318', sampleRatio } }).container;
    expect(env.slice(1)).toEqual([
      { name: 'OTEL_EXPORTER_OTLP_ENDPOINT', value: 'http://collector:4318' },
      { name: 'OTEL_TRACES_SAMPLER', value: 'parentbased_traceidratio' },
      { name: 'OTEL_TRACES_SAMPLER_ARG', value: String(sampleRatio) },
    ]);
    expect(() => render({ tracing: { endpoint: 'collector:4317' } })).toThrow('endpoint');
  });

  test('leaves the number of replicas to the autoscaler when there is one', () => {
    expect(render().one('Deployment').spec.replicas).toBe(2);
    expect(render(EVERYTHING).one('Deployment').spec.replicas).toBeUndefined();
  });

  test('routes GraphQL and every file of the console through the ingress, and not the metrics or the probes', () => {
    const { paths } = render(EVERYTHING).one('Ingress').spec.rules[0].http;
    const routed = (url: string) =>
      paths.some(
        ({ path, pathType }) =>
          url === path || (pathType === 'Prefix' && url.startsWith(path.replace(/\/?$/, '/'))),
      );
    const pages = readdirSync('dist/console').map((file) => `/${file.replace(/(index)?\.html$/, '')}`);
    expect(pages).toContain('/');
    expect(['/graphql', '/graphql/subgraph', '/oidc.json', ...pages].filter((url) => !routed(url))).toEqual(
      [],
    );
    expect(['/metrics', '/healthz', '/readyz'].filter(routed)).toEqual([]);
  });

  test('passes on the settings of single sign-on, and none by default', () => {
    const oidc = {
      issuer: 'https://a.example',
      clientId: 'b',
      scopes: ['groups'],
      endpointOrigins: ['https://c.example'],
    };
    const oidcArgs = (values) => render(values).container.args.filter((arg) => arg.startsWith('--oidc'));
    expect(oidcArgs({ oidc })).toEqual([
      '--oidc-issuer=https://a.example',
      '--oidc-client-id=b',
      '--oidc-scope=groups',
      '--oidc-endpoint-origin=https://c.example',
    ]);
    expect(oidcArgs({})).toEqual([]);
  });

  test('with a TLS Secret, serves it from where it is mounted, and probes and scrapes over HTTPS', () => {
    const { one, pod, container } = render(EVERYTHING);
    const { name } = pod.volumes.find(({ secret }) => secret?.secretName === EVERYTHING.tls.secretName);
    const { mountPath } = container.volumeMounts.find((mount) => mount.name === name);
    expect(container.args).toEqual(
      expect.arrayContaining([`--tls-cert=${mountPath}/tls.crt`, `--tls-key=${mountPath}/tls.key`]),
    );
    const port = container.ports[0].name;
    for (const probe of ['startupProbe', 'readinessProbe', 'livenessProbe'])
      expect(container[probe].httpGet).toMatchObject({ port, scheme: 'HTTPS' });
    const [served] = one('Service').spec.ports;
    expect(served.targetPort).toBe(port);
    expect(one('ServiceMonitor').spec.endpoints).toMatchObject(
      ['/metrics', '/metrics/fleet'].map((path) => ({ path, port: served.name, scheme: 'https' })),
    );
  });

  test('allows fetchKubeconfig only when told to, and its roles are the same either way', () => {
    const [off, on] = [render(), render({ allowKubeconfig: true })];
    expect([off, on].map(({ container }) => container.args.includes('--allow-kubeconfig'))).toEqual([
      false,
      true,
    ]);
    expect(on.one('ClusterRole')).toEqual(off.one('ClusterRole'));
  });

  test('gives the pod no token and no rights when its own cluster is not a source', () => {
    const { objects, pod, container } = render({
      localSource: { enabled: false },
      sources: [{ name: 'east', secretName: 'east' }],
    });
    expect(objects.filter(({ kind }) => kind.includes('Role'))).toEqual([]);
    expect(pod.automountServiceAccountToken).toBe(false);
    expect(container.args.filter((arg) => arg.startsWith('--source'))).toEqual([
      '--source=east=/etc/fleetgraph/sources/east/kubeconfig',
    ]);
  });

  test("grants the config's kinds by their plurals and scopes, and replaces the pods when it changes", () => {
    const kinds = [
      { kind: 'Widget' },
      { kind: 'NetworkPolicy' },
      { kind: 'Gateway' },
      { kind: 'Ingress' },
      { kind: 'Index', plural: 'indices' },
      { kind: 'ClusterIssuer', scope: 'Cluster' },
    ].map((entry) => ({ apiGroup: 'example.com', ...entry }));
    const { one } = render({ namespaces: ['a'], config: { kinds } });
    const granted = (role: string) =>
      one(role).rules.flatMap(({ apiGroups, resources }) =>
        apiGroups.includes('example.com') ? resources : [],
      );
    expect(granted('Role')).toEqual(['widgets', 'networkpolicies', 'gateways', 'ingresses', 'indices']);
    expect(granted('ClusterRole')).toEqual(['clusterissuers']);

    const podOf = (release) => release('Deployment').spec.template.metadata;
    expect(podOf(render({ namespaces: ['a'], config: { publicVariables: ['a'] } }).one)).not.toEqual(
      podOf(one),
    );
    expect(render().one('ConfigMap')).toBeUndefined();
  });

  test.each([
    ['a declared Secret', { config: { kinds: [{ apiGroup: '', kind: 'Secret' }] } }, /apiGroup/],
    [
      'a path for a CRD',
      { config: { kinds: [{ apiGroup: 'a.b', kind: 'C', crd: 'c.yaml' }] } },
      /--set-file/,
    ],
    ['a misspelt key', { replica: 3 }, /replica/],
    ['a memory limit that it cannot read', { resources: { limits: { memory: '1.5G' } } }, /memory/],
    [
      'rights to the core group',
      { rbac: { extraKinds: [{ apiGroups: [''], resources: ['*'] }] } },
      /apiGroups/,
    ],
    [
      'rights to every group',
      { rbac: { extraKinds: [{ apiGroups: ['*'], resources: ['*'] }] } },
      /apiGroups/,
    ],
    ['a source with no Secret', { sources: [{ name: 'east' }] }, /secretName/],
    ['two sources of one name', { sources: [{ name: 'default', secretName: 's' }] }, /named default/],
    ['no source', { localSource: { enabled: false } }, /no source/],
    ['an issuer with no client', { oidc: { issuer: 'https://login.example.com' } }, /oidc\.clientId/],
    ['an ingress with no host', { ingress: { enabled: true } }, /ingress\.host/],
    ['an account with no name', { serviceAccount: { create: false } }, /serviceAccount\.name/],
  ])('refuses %s', (_, values, message) => {
    expect(() => render(values)).toThrow(message);
  });

  test('has a schema for each of its values, and the manual names each', () => {
    const values = Object.keys(parse(readFileSync(`${CHART}/values.yaml`, 'utf8')));
    const { properties } = JSON.parse(readFileSync(`${CHART}/values.schema.json`, 'utf8'));
    const manual = readFileSync('docs/deployment.md', 'utf8');
    expect(values.filter((name) => !properties[name] || !manual.includes(`\`${name}`))).toEqual([]);
  });
});
