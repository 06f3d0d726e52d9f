import type { ReactNode } from 'react';
import { ActionForm } from '../../form/action-form';
import { UpdatePoolDocument } from '../../generated/operations';
import { topologyOf } from '../cluster/present-cluster';
import { TemplateField } from '../cluster/upgrade';
import { useLabels } from '../pairs';
import { slotsOf, Variables, variablesIn } from '../variables';
import type { PoolFormProps } from './forms';
import { autoscalingIn, HardwareFields, hardwareIn, SizingFields } from './size-fields';

/** It offers what the pool's family can change, and sends only what the user has edited. */
export function EditForm({ title, subject, pool }: PoolFormProps): ReactNode {
  const { id, cluster, autoscaled } = pool;
  const topology = topologyOf(cluster);
  const isCapi = cluster?.type === 'CLUSTER_API';
  const isProvisioners = cluster?.type === 'PROVISIONER';
  const isManaged = topology !== undefined && (pool.class !== null || pool.role !== 'WORKER');
  const slots = isManaged ? slotsOf(topology.clusterClass?.variables, pool.variables) : [];
  const labels = useLabels('Labels of its machines', pool.labels);
  const size = pool.nodeCount?.desired ?? 1;
  return (
    <ActionForm
      title={title}
      verb="Save"
      mutation={UpdatePoolDocument}
      asPlanned
      input={(values) => ({
        id,
        ...(values.isEdited('sizing', 'autoscaling.min', 'autoscaling.max') && {
          autoscaling: autoscalingIn(values),
          removeAutoscaling: autoscaled && values.text('sizing') === 'fixed',
        }),
        ...labels.changesIn(values),
        ...(isManaged && variablesIn(values, 'setVariables', slots)),
        machineTemplate: values.optional('machineTemplate'),
        machineSize: isProvisioners ? hardwareIn(values, 'machineSize') : undefined,
      })}
      done={() => `Saved the changes to ${subject}.`}
    >
      {isProvisioners ? (
        <div className="fields">
          <HardwareFields prefix="machineSize" size={pool.machineSize} />
        </div>
      ) : (
        pool.role === 'WORKER' && (
          <SizingFields autoscaled={autoscaled} bounds={pool.autoscaling ?? { min: size, max: size + 2 }} />
        )
      )}
      {isCapi && labels.field}
      {isCapi && !isManaged && (
        <TemplateField hint="An existing one. Its machines are then replaced in turn." />
      )}
      <Variables name="setVariables" slots={slots} overrides />
    </ActionForm>
  );
}
