import type { ReactNode } from 'react';
import { useLive } from '../api/live';
import { ActionButton, type Look, permitFor } from '../form/action-button';
import { ActionForm } from '../form/action-form';
import { Loaded } from '../form/dialog';
import { AreaField, TextField } from '../form/fields';
import { LabelsDocument, type SubjectFragment, UpdateMetadataDocument } from '../generated/operations';
import { qualifiedName } from '../ui/format';
import { pairsIn, useLabels } from './pairs';

interface Props {
  readonly id: string;
  readonly title: string;
}

export function LabelsButton({ resource, ...look }: Look & { resource: SubjectFragment }): ReactNode {
  const title = `Label ${resource.kind} ${qualifiedName(resource)}`;
  return (
    <ActionButton
      label="Labels"
      permit={permitFor(resource, 'updateMetadata')}
      dialog={<EditMetadata id={resource.id} title={title} />}
      {...look}
    />
  );
}

function EditMetadata({ id, title }: Props): ReactNode {
  const live = useLive(LabelsDocument, { id });
  return (
    <Loaded title={title} live={live} pick={({ node }) => (node && 'labels' in node ? node : null)}>
      {(resource) => <MetadataForm id={id} title={title} resource={resource} />}
    </Loaded>
  );
}

function MetadataForm({
  id,
  title,
  resource,
}: Props & {
  resource: { namespace: string | null; name: string; labels: Record<string, string> };
}): ReactNode {
  const labels = useLabels('Labels', resource.labels);
  return (
    <ActionForm
      title={title}
      verb="Save"
      mutation={UpdateMetadataDocument}
      asPlanned
      input={(values) => ({
        id,
        ...labels.changesIn(values),
        setAnnotations: pairsIn(values, 'setAnnotations'),
        removeAnnotations: values.list('removeAnnotations'),
      })}
      done={() => `Saved the labels and annotations of ${qualifiedName(resource)}.`}
    >
      {labels.field}
      <AreaField name="setAnnotations" label="Annotations to set" className="mono" placeholder="key=value" />
      <TextField name="removeAnnotations" label="Annotations to remove" placeholder="Keys, with commas" />
    </ActionForm>
  );
}
