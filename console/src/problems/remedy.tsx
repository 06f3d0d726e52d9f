import type { ReactNode } from 'react';
import { ReleaseButton } from '../actions/addresses/claim';
import { CreatePoolButton, EditAddressesButton } from '../actions/addresses/pool';
import { SwitchButton } from '../actions/cluster/cluster-actions';
import { UpgradeButton } from '../actions/cluster/upgrade';
import { MachineButton } from '../actions/machine';
import { LabelsButton } from '../actions/metadata';
import { PoolButton } from '../actions/node-pool/pool-actions';
import { once } from '../api/follow';
import { useAnswer } from '../api/live';
import {
  type NamedFragment,
  type ProblemItemFragment as Problem,
  RemedyDocument,
  type RemedyQuery,
} from '../generated/operations';

type Target = Extract<RemedyQuery['node'], { id: string }>;

interface Rule {
  /** One code has different remedies by its cause, so a button goes by the advice that it stands beside. */
  readonly advice: RegExp;
  readonly target: (problem: Problem) => NamedFragment | null | undefined;
  readonly button: (target: Target) => ReactNode;
}

const className = 'small';

const firstOf =
  (...types: string[]): Rule['target'] =>
  ({ resource, related }) =>
    [resource, ...related].find(({ __typename }) => types.includes(__typename));
const itsCluster: Rule['target'] = ({ cluster }) => cluster;

function editAddresses(label: string): Pick<Rule, 'target' | 'button'> {
  return {
    target: (problem) => firstOf('IPPool')(problem) ?? firstOf('IPAddress')(problem),
    button(target) {
      const pool = target.__typename === 'IPAddress' ? target.pool : target.__typename === 'IPPool' && target;
      return pool && <EditAddressesButton {...{ pool, label, className }} />;
    },
  };
}

const RULES: readonly Rule[] = [
  { advice: /^Add addresses|include the address again/, ...editAddresses('Add addresses') },
  {
    advice: /exclude the (shared )?address|ranges disjoint|its excludedAddresses/i,
    ...editAddresses('Take addresses out'),
  },
  {
    advice: /^Create the pool/,
    target: firstOf('IPAddressClaim'),
    button(claim) {
      if (claim.__typename !== 'IPAddressClaim') return null;
      const ref = claim.poolRef;
      if (!ref?.kind?.endsWith('InClusterIPPool')) return null;
      const namespace = ref.kind.startsWith('Global') ? null : claim.namespace;
      const wanted = { source: claim.source, namespace, name: ref.name };
      return <CreatePoolButton label="Create the pool" {...{ wanted, className }} />;
    },
  },
  {
    advice: /(delete|release) the claim/i,
    target: firstOf('IPAddressClaim', 'IPAddress'),
    button(target) {
      const claim = target.__typename === 'IPAddress' ? target.claim : target;
      return claim && <ReleaseButton label="Release the claim" {...{ claim, className }} />;
    },
  },
  {
    advice: /^Resume Cluster /,
    target: itsCluster,
    button: (cluster) => (
      <SwitchButton label="Resume the cluster" mutation="resumeCluster" {...{ cluster, className }} />
    ),
  },
  {
    advice: /^Remove the annotation /,
    target: ({ resource, related }) => related[0] ?? resource,
    button: (resource) => <LabelsButton label="Edit its annotations" {...{ resource, className }} />,
  },
  {
    advice: /^Give the claim the label /,
    target: firstOf('IPAddressClaim'),
    button: (resource) => <LabelsButton label="Label the claim" {...{ resource, className }} />,
  },
  {
    advice: /replace (the machine|it\b|them|all|whatever|the oldest)/i,
    target: firstOf('Machine', 'IPAddress', 'KKMachine'),
    button(target) {
      const machine = 'machine' in target ? target.machine : target;
      return (
        machine && (
          <MachineButton
            label={`Replace ${machine.name}`}
            mutation="replaceMachine"
            {...{ machine, className }}
          />
        )
      );
    },
  },
  {
    advice: /^Upgrade the control plane/,
    target: itsCluster,
    button: (cluster) => <UpgradeButton label="Upgrade the control plane" {...{ cluster, className }} />,
  },
  {
    advice: /^Upgrade these workers/,
    target: itsCluster,
    button: (cluster) =>
      'nodePools' in cluster &&
      cluster.nodePools
        ?.filter(({ desiredVersion }) => desiredVersion !== cluster.version)
        .map((pool) => (
          <PoolButton
            key={pool.id}
            label={`Upgrade ${pool.name}`}
            mutation="upgradeNodePool"
            {...{ cluster, pool }}
          />
        )),
  },
];

/** The advice, with a button for each part of it that the console can do. */
export function Remedy({ problem }: { problem: Problem }): ReactNode {
  const { remedy } = problem;
  if (!remedy) return null;
  return (
    <div className="remedy">
      <p>{remedy}</p>
      <div className="row">
        {RULES.map(({ advice, target, button }) => {
          const id = advice.test(remedy) ? target(problem)?.id : undefined;
          return id && <RemedyButton key={`${advice.source} ${id}`} id={id} button={button} />;
        })}
      </div>
    </div>
  );
}

/** Asked once, because a live page of problems would keep hundreds of access reviews going. */
function RemedyButton({ id, button }: Pick<Rule, 'button'> & { id: string }): ReactNode {
  const node = useAnswer(once, RemedyDocument, { id }).data?.node;
  return node && 'id' in node && button(node);
}
