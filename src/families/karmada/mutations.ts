import { defineMutation } from '../../../resolvers/mutations/declare.js';
import { TargetInput } from '../../../schema/mutations/inputs.js';
import { ClusterPayload } from '../../../schema/mutations/payloads.js';
import { SECRET } from '../../store/resource.js';
import { offerFor, toCreate, toUpdate } from '../../writes/mutation.js';
import { JoinKarmadaClusterInput } from './inputs.js';
import { KarmadaCluster, MEMBER } from './member.js';
import { cordonCluster, uncordonCluster } from './writes/cordon.js';
import { joinKarmadaCluster, SECRETS_NAMESPACE } from './writes/join.js';

export const karmadaMutations = [
  defineMutation({
    name: 'joinKarmadaCluster',
    description: 'Makes a cluster a member of Karmada. Nothing is written to the cluster itself.',
    input: JoinKarmadaClusterInput,
    payload: ClusterPayload,
    plan: joinKarmadaCluster,
    needs: () => [
      ...toCreate(undefined, MEMBER),
      ...(['create', 'get', 'patch'] as const).map((verb) => [verb, SECRET, SECRETS_NAMESPACE] as const),
    ],
  }),
  defineMutation({
    name: 'cordonCluster',
    description: 'Stops Karmada from scheduling new work on a member.',
    input: TargetInput,
    payload: ClusterPayload,
    plan: cordonCluster,
    offer: offerFor(KarmadaCluster, toUpdate),
  }),
  defineMutation({
    name: 'uncordonCluster',
    description: 'Ends a cordon.',
    input: TargetInput,
    payload: ClusterPayload,
    plan: uncordonCluster,
    offer: offerFor(KarmadaCluster, toUpdate),
  }),
];
