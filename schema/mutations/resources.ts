import { Always, Arguments, Defaulted, Input, Maybe } from '../declare.js';
import { StringMap } from '../scalars.js';
import { ChangeInput, WriteInput } from './inputs.js';

@Input('UpdateMetadataInput', "A change to an object's labels and annotations.")
export class UpdateMetadataInput extends ChangeInput {
  @Maybe(() => StringMap, 'Labels to add or change.') setLabels?: Record<string, string>;
  @Maybe(() => [String], 'The keys of labels to remove.') removeLabels?: string[];
  @Maybe(() => StringMap, 'Annotations to add or change.') setAnnotations?: Record<string, string>;
  @Maybe(() => [String], 'The keys of annotations to remove.') removeAnnotations?: string[];
}

@Input('ApplyManifestsInput', 'Objects to apply.')
export class ApplyManifestsInput extends WriteInput {
  @Maybe(() => String, 'May be left out where only one source serves the first kind.') source?: string;
  @Always(
    () => String,
    "YAML or JSON documents of the graph's API groups, Secrets, ConfigMaps and Namespaces.",
  )
  manifests!: string;
  @Maybe(() => String, 'For documents that name none.') namespace?: string;
  @Defaulted(() => Boolean, false, 'Take over fields that another manager owns.') force!: boolean;
  @Maybe(
    () => String,
    "By default fleetgraph. Callers who give different names do not remove each other's fields.",
  )
  fieldManager?: string;
}

@Arguments()
export class CanCreateArgs {
  @Always(
    () => String,
    'The name of a mutation that creates, such as createClusterFromClass or applyManifests.',
  )
  mutation!: string;
  @Maybe(() => String, 'Left out, any source will do.') source?: string | null;
  @Maybe(() => String, 'Left out, every namespace, or a global pool.') namespace?: string | null;
  @Maybe(() => Boolean, 'With no `namespace`: any one will do, of those in which the graph has objects.')
  anyNamespace?: boolean | null;
}
