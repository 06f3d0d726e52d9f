import { ArgsType, type ClassType, ID } from 'type-graphql';
import { ClusterClassType } from './capi-cluster.js';
import { ClusterInterface } from './cluster.js';
import { connectionOf, listArgsOf } from './connection.js';
import { Always, type TypeThunk } from './declare.js';
import {
  ClusterFilterInput,
  IPAddressClaimFilterInput,
  IPAddressFilterInput,
  MachineFilterInput,
  ResourceFilterInput,
} from './filters.js';
import { IPAddressClaimType, IPAddressType, IPPoolType } from './ipam.js';
import { KKClusterType } from './kubekey.js';
import { MachineType } from './machine.js';

/** The type of a field, with its arguments. */
export interface Signature {
  readonly type: TypeThunk;
  readonly args?: ClassType;
}

function listOf(name: string, node: TypeThunk, filter: ClassType): Signature {
  const connection = connectionOf(name, node);
  return { type: () => connection, args: listArgsOf(filter) };
}

export const ClusterList = listOf('Cluster', () => ClusterInterface, ClusterFilterInput);
export const MachineList = listOf('Machine', () => MachineType, MachineFilterInput);
export const IPAddressList = listOf('IPAddress', () => IPAddressType, IPAddressFilterInput);
export const IPAddressClaimList = listOf(
  'IPAddressClaim',
  () => IPAddressClaimType,
  IPAddressClaimFilterInput,
);
export const IPPoolList = listOf('IPPool', () => IPPoolType, ResourceFilterInput);
export const KKClusterList = listOf('KKCluster', () => KKClusterType, ResourceFilterInput);
export const ClusterClassList = listOf('ClusterClass', () => ClusterClassType, ResourceFilterInput);

@ArgsType()
export class IdArgs {
  @Always(() => ID, 'Its id.') id!: string;
}

export function byId(type: TypeThunk): Signature {
  return { type, args: IdArgs };
}
