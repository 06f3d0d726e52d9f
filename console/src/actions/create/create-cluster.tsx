import type { ReactNode } from 'react';
import { useLive } from '../../api/live';
import { ActionButton, permitIf } from '../../form/action-button';
import { ChoiceField, useChoice } from '../../form/fields';
import { MayCreateDocument } from '../../generated/operations';
import { serves, useWritableSources } from '../../shell/sources';
import { useSource } from '../place-fields';
import { FromClassForm } from './from-class';
import { KarmadaForm } from './karmada';
import { KubeKeyForm } from './kubekey';
import { ProvisionerForm } from './provisioner';

/** Each is offered in the sources that serve its kind. */
const WAYS = {
  fromClass: {
    label: 'Cluster API, from a class',
    Form: FromClassForm,
    apiGroup: 'cluster.x-k8s.io',
    kind: 'ClusterClass',
  },
  kubeKey: {
    label: 'KubeKey, on your own hosts',
    Form: KubeKeyForm,
    apiGroup: 'infrastructure.cluster.x-k8s.io',
    kind: 'KKCluster',
  },
  provisioner: {
    label: 'Provisioner',
    Form: ProvisionerForm,
    apiGroup: 'k8sprovisioner.appstack.io',
    kind: 'Cluster',
  },
  karmada: {
    label: 'Join an existing cluster to Karmada',
    Form: KarmadaForm,
    apiGroup: 'cluster.karmada.io',
    kind: 'Cluster',
  },
};

type Way = keyof typeof WAYS;

interface Offer {
  readonly way: Way;
  readonly sources: readonly string[];
}

/** `source` and `namespace` are those that the list is narrowed to. */
export function CreateClusterButton({
  source,
  namespace,
}: {
  source?: string;
  namespace?: string;
}): ReactNode {
  // A member has no namespace, so the right to join one is known beforehand.
  const mayJoin = useLive(MayCreateDocument, { mutation: 'joinKarmadaCluster', source }).data?.canCreate;
  const writable = useWritableSources().filter(({ name }) => name === (source ?? name));
  const [first, ...rest] = (Object.keys(WAYS) as Way[]).flatMap((way) => {
    const sources = writable.filter((each) => serves(each, WAYS[way].apiGroup, WAYS[way].kind));
    return sources.length > 0 && (way !== 'karmada' || mayJoin)
      ? { way, sources: sources.map(({ name }) => name) }
      : [];
  });
  return (
    <ActionButton
      label="Create a cluster"
      className="primary"
      permit={permitIf(first !== undefined)}
      dialog={first && <CreateCluster offers={[first, ...rest]} namespace={namespace} />}
    />
  );
}

function CreateCluster({
  offers,
  namespace,
}: {
  offers: readonly [Offer, ...Offer[]];
  namespace?: string;
}): ReactNode {
  const choices = offers.map(({ way }) => [way, WAYS[way].label] as const);
  const choice = { name: 'way', label: 'Kind of cluster', choices };
  const chosen = useChoice(choice);
  const { way, sources } = offers.find((offer) => offer.way === chosen) ?? offers[0];
  const [source, sourceField] = useSource(sources);
  const { Form } = WAYS[way];
  const chooser = (
    <div className="fields">
      <ChoiceField {...choice} />
      {sourceField}
    </div>
  );
  return <Form source={source} namespace={namespace} chooser={chooser} />;
}
