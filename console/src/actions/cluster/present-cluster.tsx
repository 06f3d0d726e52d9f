import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { Loaded } from '../../form/dialog';
import { ClusterSpecDocument, type ClusterSpecFragment } from '../../generated/operations';

export type Topology = Extract<ClusterSpecFragment, { __typename: 'CapiCluster' }>;

export function topologyOf(cluster: ClusterSpecFragment | null): Topology | undefined {
  return cluster?.__typename === 'CapiCluster' && cluster.clusterClassRef ? cluster : undefined;
}

interface Props {
  readonly id: string;
  readonly title: string;
  readonly Form: (props: { title: string; cluster: ClusterSpecFragment }) => ReactNode;
}

/** A form over the cluster as it is now, and not as it was when the dialog was opened. */
export function PresentCluster({ id, title, Form }: Props): ReactNode {
  return (
    <Loaded title={title} live={useLive(ClusterSpecDocument, { id })} pick={({ cluster }) => cluster}>
      {(cluster) => <Form title={title} cluster={cluster} />}
    </Loaded>
  );
}
