import {
  Cluster,
  CLUSTER_INTERFACES,
  type ClusterType,
  conditionHolds,
  type Family,
  hide,
  Maybe,
  ObjectOf,
  redacting,
  remove,
  reportedPhase,
  setting,
  text,
  update,
  within,
} from 'fleetgraph';

// A family for a made-up operator, whose VirtualCluster has a version, a team and an admin password.

const GROUP = 'virtual.example.com';

class VirtualCluster extends Cluster {
  readonly typename = 'VirtualCluster';
  readonly phase = reportedPhase(this);
  readonly ready = conditionHolds(this.status, 'Ready');
  readonly paused = false;
  readonly provider = undefined;
  readonly endpoint = text(this.status, 'endpoint');

  get team(): string | undefined {
    return text(this.spec, 'team');
  }
}

@ObjectOf<VirtualCluster>('VirtualCluster', 'A cluster that runs inside another.', CLUSTER_INTERFACES)
class VirtualClusterType {
  @Maybe(() => String, 'The team that it belongs to.') team?: string;
}

const virtual: ClusterType<VirtualCluster> = {
  name: 'VIRTUAL',
  description: 'A cluster that runs inside another.',
  model: VirtualCluster,
  version: (_graph, { status }) => text(status, 'version'),
  desiredVersion: (_graph, { spec }) => text(spec, 'version'),
  upgrade: {
    plan: (writer, location, input) =>
      update(writer, {
        location,
        expected: input,
        edit: (object) => setting(object, ['spec', 'version'], input.version),
      }),
  },
  remove: { plan: (writer, location, expected) => remove(writer, { location, expected }) },
};

export const virtualClusters: Family = {
  name: 'Virtual clusters',
  kinds: [
    {
      group: GROUP,
      kind: 'VirtualCluster',
      namespaced: true,
      model: VirtualCluster,
      redact: redacting({ spec: within({ adminPassword: hide }) }),
    },
  ],
  clusterTypes: [virtual],
  graphql: { types: [VirtualClusterType] },
};
