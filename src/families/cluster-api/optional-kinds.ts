import { genericKind } from '../../model/generic.js';
import { redacting } from '../../model/redaction.js';
import { showing } from '../../model/shown.js';
import type { Kind } from '../../store/resource.js';
import { ADDONS_GROUP, CAPI_GROUP, MACHINE_HEALTH_CHECK, RUNTIME_GROUP } from './names.js';
import { MachineHealthCheck } from './remediation.js';

/** An extension's URL and settings can hold credentials. */
const redactExtensionConfig = showing(['spec.clientConfig.service', 'spec.namespaceSelector', 'status']);

/** A binding has the hash of each Secret that it applied, against which guesses could be tried. */
const redactBinding = showing([
  'spec.clusterName',
  'spec.bindings.clusterResourceSetName',
  ...['kind', 'name', 'lastAppliedTime'].map((field) => `spec.bindings.resources.${field}`),
]);

/** Cluster API's own kinds that no cluster is built from, so that a gateway is of use without the right to read them. */
export const optionalKinds: readonly Kind[] = [
  { ...MACHINE_HEALTH_CHECK, namespaced: true, model: MachineHealthCheck, redact: redacting() },
  genericKind({ group: CAPI_GROUP, kind: 'MachineDrainRule' }, redacting()),
  genericKind({ group: ADDONS_GROUP, kind: 'ClusterResourceSet' }, redacting()),
  genericKind({ group: ADDONS_GROUP, kind: 'ClusterResourceSetBinding' }, redactBinding),
  {
    ...genericKind({ group: RUNTIME_GROUP, kind: 'ExtensionConfig' }, redactExtensionConfig),
    namespaced: false,
  },
].map((kind) => ({ ...kind, optional: true }));
