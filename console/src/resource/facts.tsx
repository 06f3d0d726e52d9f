import type { ReactNode } from 'react';
import { parse } from 'yaml';
import { hardwareOf, versionOf } from '../cluster/figures';
import type { ObjectQuery, ReferentFragment } from '../generated/operations';
import { tasksOf } from '../kubekey/panels';
import { isRecord, sentenceCase } from '../ui/format';
import { linkTo, ResourceLink } from '../ui/resource-link';

export type AnyResource = Extract<ObjectQuery['node'], { id: string }>;

type Facts = Record<string, ReactNode>;

const MAX_PLAIN_FACTS = 16;
const MAX_PLAIN_LENGTH = 80;

/** The short values under `spec` and `status`, by their paths. The YAML has the rest. */
function plainFacts(value: unknown, path: string): [string, string][] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, inner]) => plainFacts(inner, `${path}.${key}`));
  const text =
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
  return text && text.length <= MAX_PLAIN_LENGTH && text !== '[REDACTED]' ? [[path, text]] : [];
}

function ownFactsOf(resource: AnyResource): Facts {
  switch (resource.__typename) {
    case 'Machine':
      return {
        Cluster: linkTo(resource.cluster),
        Role: sentenceCase(resource.role),
        Version: versionOf(resource),
        Hardware: hardwareOf(resource),
        Image: resource.image,
        'Failure domain': resource.failureDomain,
        Node: resource.nodeName,
        Addresses: [...new Set(resource.addresses.map(({ address }) => address))].join(', '),
        'Provider ID': resource.providerID,
      };
    case 'IPAddress':
    case 'IPAddressClaim':
      return {
        Address: 'address' in resource ? resource.address : (resource.ipAddress?.address ?? 'None yet'),
        Machine: linkTo(resource.machine),
        Cluster: linkTo(resource.cluster),
      };
    case 'KKCluster':
      return {
        Cluster: linkTo(resource.cluster),
        Phase: resource.reportedPhase,
        Distribution: resource.distribution,
        Endpoint: resource.controlPlaneEndpoint,
        'Load balancer': resource.loadBalancerHost,
      };
    case 'KKMachine':
      return {
        Machine: linkTo(resource.machine),
        KKCluster: linkTo(resource.kkCluster),
        Phase: resource.reportedPhase,
        Host: resource.host?.name,
        Address: resource.host?.address,
        Roles: resource.roles.join(', '),
        'Provider ID': resource.providerID,
      };
    case 'KKPipeline':
      return { Phase: sentenceCase(resource.phase), Playbook: resource.playbook, Tasks: tasksOf(resource) };
    default: {
      const { spec, status } = parse(resource.yaml) as { spec?: unknown; status?: unknown };
      const found = [...plainFacts(spec, 'spec'), ...plainFacts(status, 'status')];
      return Object.fromEntries(found.filter(([path]) => !/Ref\./.test(path)).slice(0, MAX_PLAIN_FACTS));
    }
  }
}

function linksTo(targets: readonly ReferentFragment[]): ReactNode {
  if (targets.length === 0) return null;
  return targets.map(({ kind, name, state, resource }, position) => (
    <div key={position}>
      {resource ? <ResourceLink to={resource} full /> : `${kind ?? ''} ${name} (${state.toLowerCase()})`}
    </div>
  ));
}

export function factsOf(resource: AnyResource): Facts {
  return {
    ...ownFactsOf(resource),
    'Refers to': linksTo(resource.references),
    'Owned by': linksTo(resource.owners),
  };
}
