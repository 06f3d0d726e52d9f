import { object } from '../objects.js';

export const GROUP = 'things.example.com';
export const WIDGET = { apiGroup: GROUP, kind: 'Widget' };

export const string = { type: 'string' };
export const objectOf = (properties) => ({ type: 'object', properties });
export const listOf = (items) => ({ type: 'array', items });
export const mapOf = (additionalProperties) => ({ type: 'object', additionalProperties });

export const crdOf = (properties, { kind = 'Widget', scope = 'Namespaced' } = {}) => ({
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: `${kind.toLowerCase()}s.${GROUP}` },
  spec: {
    group: GROUP,
    scope,
    names: { kind, plural: `${kind.toLowerCase()}s` },
    versions: [
      { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: objectOf(properties) } },
    ],
  },
});

export const widget = (name, spec?, status?, metadata?) =>
  object(`${GROUP}/v1`, 'Widget', name, spec, status, metadata);
