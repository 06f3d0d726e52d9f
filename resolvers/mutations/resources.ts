import { ApplyPayload, ResourcePayload } from '../../schema/mutations/payloads.js';
import { ApplyManifestsInput, UpdateMetadataInput } from '../../schema/mutations/resources.js';
import { applyManifests } from '../../src/operations/plans/manifests/apply.js';
import { updateMetadata } from '../../src/operations/plans/metadata.js';
import { mutation } from './declare.js';

export const RESOURCE_MUTATIONS = [
  mutation(
    'updateMetadata',
    updateMetadata,
    [UpdateMetadataInput, ResourcePayload],
    'Sets and removes labels and annotations of any object in the graph.',
  ),
  mutation(
    'applyManifests',
    applyManifests,
    [ApplyManifestsInput, ApplyPayload],
    'Server-side apply of YAML or JSON documents, such as the output of clusterctl generate. Not atomic.',
  ),
];
