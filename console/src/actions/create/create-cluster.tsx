import { type ReactNode, use, useState } from 'react';
import { useLive } from '../../api/live';
import { MayCreateClusterDocument } from '../../generated/operations';
import { SourcesContext } from '../../shell/sources';
import { ActionButton } from '../action-button';
import { ChoiceField } from '../fields';
import { FromClassForm } from './from-class';
import { KarmadaForm } from './karmada';
import { KubeKeyForm } from './kubekey';
import { ProvisionerForm } from './provisioner';

const WAYS = {
  fromClass: { label: 'Cluster API, from a class', Form: FromClassForm },
  kubeKey: { label: 'KubeKey, on your own hosts', Form: KubeKeyForm },
  provisioner: { label: 'Provisioner', Form: ProvisionerForm },
  karmada: { label: 'Join an existing cluster to Karmada', Form: KarmadaForm },
};

type Way = keyof typeof WAYS;

/** `namespace` is where to ask about the caller's rights, which need not reach the whole fleet. */
export function CreateClusterButton({
  source,
  namespace,
}: {
  source: string | undefined;
  namespace: string | undefined;
}): ReactNode {
  const may = useLive(MayCreateClusterDocument, { source, namespace }).data;
  const writable = use(SourcesContext).filter(({ readOnly }) => !readOnly);
  const [first, ...rest] = (Object.keys(WAYS) as Way[]).filter((way) => may?.[way]);
  return (
    <ActionButton
      label="Create a cluster"
      className="primary"
      permit={{ allowed: first !== undefined && writable.length > 0, reason: null }}
      dialog={
        first && (
          <CreateCluster
            ways={[first, ...rest]}
            sources={source ? [source] : writable.map(({ name }) => name)}
          />
        )
      }
    />
  );
}

function CreateCluster({
  ways,
  sources,
}: {
  ways: readonly [Way, ...Way[]];
  sources: readonly string[];
}): ReactNode {
  const [way, setWay] = useState(ways[0]);
  const [source, setSource] = useState(sources[0] ?? '');
  const { Form } = WAYS[way];
  const chooser = (
    <div className="fields">
      <ChoiceField
        name="way"
        label="Kind of cluster"
        // Each way has a form of its own, so this field is made anew when it is changed.
        autoFocus
        choices={ways.map((each) => [each, WAYS[each].label] as const)}
        value={way}
        onChange={({ target }) => setWay(target.value as Way)}
      />
      {sources.length > 1 && (
        <ChoiceField
          name="source"
          label="Source"
          choices={sources}
          value={source}
          onChange={({ target }) => setSource(target.value)}
        />
      )}
    </div>
  );
  return <Form source={source} chooser={chooser} />;
}
