import type { ReactNode } from 'react';
import { ActionButton, permitIf } from '../form/action-button';
import { ActionForm } from '../form/action-form';
import { useDialog } from '../form/dialog';
import { AreaField, ChoiceField, TextField } from '../form/fields';
import { changesIn } from '../form/perform';
import { ApplyDocument } from '../generated/operations';
import { useWritableSources } from '../shell/sources';
import { plural } from '../ui/format';
import { useSource } from './place-fields';

const CONFLICTS = [
  ['', 'Refuse'],
  ['force', 'Take them over'],
] as const;

export function ApplyButton(): ReactNode {
  const sources = useWritableSources().map(({ name }) => name);
  return (
    <ActionButton
      label="Apply YAML"
      permit={permitIf(sources.length > 0)}
      dialog={<Apply sources={sources} />}
    />
  );
}

function Apply({ sources }: { sources: readonly string[] }): ReactNode {
  const [source, sourceField] = useSource(sources);
  const { edit } = useDialog();
  // Unlike Blob.text(), a FileReader heeds a byte order mark, such as PowerShell writes.
  const load = (file: File): void => {
    const reader = new FileReader();
    reader.addEventListener('load', () => edit('manifests', reader.result as string));
    reader.readAsText(file);
  };
  return (
    <ActionForm
      title="Apply YAML"
      about="A server-side apply of one or more objects. Give each whole: a field that an earlier apply set and this one lacks is removed."
      verb="Apply"
      mutation={ApplyDocument}
      input={(values) => ({
        source,
        manifests: values.exact('manifests') ?? '',
        namespace: values.optional('namespace'),
        force: values.text('force') === 'force',
      })}
      done={(payload) => `Applied ${plural(changesIn(payload).length, 'object')}.`}
    >
      <AreaField name="manifests" label="Manifests" className="mono" rows={10} wrap="off" required />
      <label className="field">
        <span>Or take them from a file</span>
        <input type="file" onChange={({ target }) => target.files?.[0] && load(target.files[0])} />
      </label>
      <div className="fields">
        {sourceField}
        <TextField name="namespace" label="Namespace" placeholder="For those with none" />
        <ChoiceField name="force" label="Fields that others own" choices={CONFLICTS} />
      </div>
    </ActionForm>
  );
}
