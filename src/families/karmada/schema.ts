import { Float } from 'type-graphql';
import { CLUSTER_INTERFACES } from '../../../schema/cluster.js';
import { Always, declareEnum, Maybe, ObjectOf } from '../../../schema/declare.js';
import { ReferenceType } from '../../../schema/reference.js';
import { DateTime } from '../../../schema/scalars.js';
import type { Ref } from '../../store/ids.js';
import { CapiClusterType } from '../cluster-api/schema.js';
import type { ClusterMatch } from './matching.js';
import { type APIEnablement, KarmadaCluster, type ResourceUsage, type Taint } from './member.js';
import type { Quantity } from './quantity.js';

export const SyncModeEnum = declareEnum('SyncMode', 'How work reaches a Karmada member.', {
  PUSH: "Karmada calls the member's API server.",
  PULL: 'An agent in the member calls Karmada.',
});

@ObjectOf<KarmadaCluster>('KarmadaCluster', 'A member of Karmada.', CLUSTER_INTERFACES)
export class KarmadaClusterType {
  @Maybe(() => SyncModeEnum, 'How work reaches it.') syncMode?: string;
  @Maybe(() => String, 'Its region.') region?: string;
  @Always(() => [String], 'Its zones.') zones!: string[];
  @Always(() => [TaintType], 'What keeps work away from it.') taints!: Taint[];
  @Always(() => Boolean, 'Whether it has the taint that stops new work.') cordoned!: boolean;
  @Maybe(() => String, 'The proxy that Karmada reaches it through, without credentials.') proxyURL?: string;
  @Always(() => Boolean, 'Whether Karmada skips the check of its certificate.')
  insecureSkipTLSVerification!: boolean;
  @Maybe(() => ReferenceType, "The Secret with Karmada's credentials for it.") secretRef?: Ref;
  @Always(() => [APIEnablementType], 'The APIs that it serves.') apiEnablements!: APIEnablement[];
  @Always(() => [ResourceUsageType], 'Its capacity and use, by name.') resources!: ResourceUsage[];
}

@ObjectOf<Taint>('Taint', 'A mark that keeps work away from a member.')
class TaintType {
  @Always(() => String, 'Its key.') key!: string;
  @Maybe(() => String, 'Its value.') value?: string;
  @Always(() => String, 'NoSchedule or NoExecute.') effect!: string;
  @Maybe(() => DateTime, 'When it was added.') timeAdded?: string;
}

@ObjectOf<APIEnablement>('APIEnablement', 'One API that a member serves.')
class APIEnablementType {
  @Always(() => String, 'Such as apps/v1.') groupVersion!: string;
  @Always(() => [String], 'The plural names of its resources.') resources!: string[];
}

@ObjectOf<ResourceUsage>('ResourceUsage', 'How much of one resource a member has.')
class ResourceUsageType {
  @Always(() => String, 'Such as cpu, memory or pods.') name!: string;
  @Maybe(() => QuantityType, 'What its nodes offer.') allocatable?: Quantity;
  @Maybe(() => QuantityType, 'What its pods request.') used?: Quantity;
}

@ObjectOf<Quantity>('Quantity', 'An amount of a resource.')
class QuantityType {
  @Always(() => String, 'As Kubernetes writes it: 1500m, 16Gi.') text!: string;
  @Maybe(() => Float, 'In cores, bytes or items.') value?: number;
}

const MatchEvidenceEnum = declareEnum<ClusterMatch['evidence']>('MatchEvidence', 'What a match rests on.', {
  ENDPOINT: 'Their API servers have the same URL.',
  NAME: 'They have the same name, and no other cluster has it.',
});

@ObjectOf<ClusterMatch>(
  'ClusterMatch',
  'No field links these two kinds, so a match names its evidence. An ambiguous match is no match.',
)
export class ClusterMatchType {
  @Always(() => CapiClusterType, 'The cluster as Cluster API knows it.') cluster!: ClusterMatch['cluster'];
  @Always(() => KarmadaClusterType, 'The cluster as Karmada knows it.') member!: ClusterMatch['member'];
  @Always(() => MatchEvidenceEnum, 'Why they are taken for the same.') evidence!: ClusterMatch['evidence'];
}
