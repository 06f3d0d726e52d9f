import { MARKER, object } from '../objects.js';

/** An object in the namespace of the samples. A sample plants MARKER wherever its family has a credential. */
export const sample = (apiVersion, kind, name, spec?, status?, metadata = {}) =>
  object(apiVersion, kind, name, spec, status, {
    annotations: { 'kubectl.kubernetes.io/last-applied-configuration': MARKER },
    ...metadata,
  });
