import { ProvisionerClusterType } from '../schema/provisioner-cluster.js';
import { GenericResourceType } from '../schema/resource.js';
import { CapiClusterResolver } from './capi-cluster.js';
import { ChangeResolver } from './change.js';
import { ClusterResolver } from './cluster.js';
import { FleetResolver } from './fleet.js';
import { IPAddressClaimResolver, IPAddressResolver, IPPoolResolver } from './ipam.js';
import { KarmadaClusterResolver } from './karmada-cluster.js';
import { KKClusterResolver, KKHostResolver, KKMachineResolver } from './kubekey.js';
import { MachineResolver } from './machine.js';
import { MUTATION_RESOLVERS } from './mutations/index.js';
import { NodePoolResolver } from './node-pool.js';
import { ProblemResolver, ResourceProblemsResolver } from './problem.js';
import { ReferenceResolver } from './reference.js';
import { ResourceResolver } from './resource.js';

export const RESOLVERS = [
  FleetResolver,
  ResourceResolver,
  ReferenceResolver,
  ClusterResolver,
  CapiClusterResolver,
  KarmadaClusterResolver,
  NodePoolResolver,
  MachineResolver,
  KKClusterResolver,
  KKHostResolver,
  KKMachineResolver,
  IPAddressClaimResolver,
  IPAddressResolver,
  IPPoolResolver,
  ProblemResolver,
  ResourceProblemsResolver,
  ChangeResolver,
  ...MUTATION_RESOLVERS,
] as const;

/** Reached only through their interfaces. */
export const ORPHANED_TYPES = [GenericResourceType, ProvisionerClusterType];
