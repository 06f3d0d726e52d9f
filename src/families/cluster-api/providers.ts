// What is known of the common infrastructure providers. Each path is dotted, passes through lists, and is within
// `spec` unless it says otherwise. Tags, user data, metadata and extensions are free-form, so are not listed.

/** Where a spec states something. The first that it has counts, and the paths of a list are joined. */
export type Alternatives = readonly (string | readonly string[])[];

/** Where a spec states what a machine is made of. All of these are shown. */
export interface HardwarePaths {
  readonly instanceType?: Alternatives;
  readonly image?: Alternatives;
  /** The factors of the number of cores. */
  readonly cpuCores?: readonly string[];
  readonly memoryMiB?: string;
  readonly diskGiB?: readonly string[];
}

export interface ProviderKind {
  /** Further fields that hold no credential, with spaces between them. */
  readonly spec?: string;
  readonly status?: string;
  readonly hardware?: HardwarePaths;
}

const CLUSTER = { spec: 'controlPlaneEndpoint', status: 'failureDomains' };
const MACHINE = { spec: 'providerID providerIDList failureDomain', status: 'addresses' };

function extend(base: typeof CLUSTER, { spec = '', status = '', hardware }: ProviderKind): ProviderKind {
  return { spec: `${base.spec} ${spec}`, status: `${base.status} ${status}`, hardware };
}

const vsphereMachine: ProviderKind = {
  hardware: { image: ['template'], cpuCores: ['numCPUs'], memoryMiB: 'memoryMiB', diskGiB: ['diskGiB'] },
};

const AWS_CLUSTER = `region partition sshKeyName imageLookupBaseOS imageLookupFormat imageLookupOrg
  bastion.instanceType bastion.ami bastion.allowedCIDRBlocks network.vpc.id network.vpc.cidrBlock
  network.subnets.id network.subnets.resourceID network.subnets.cidrBlock network.subnets.availabilityZone`;

/** By kind, further fields of `spec`. A managed service states here what others state in their cluster's kind. */
export const MANAGED_CONTROL_PLANES: Readonly<Record<string, string>> = {
  AWSManagedControlPlane: `${AWS_CLUSTER} eksClusterName roleName secondaryCidrBlock addons.name addons.version`,
  AzureManagedControlPlane: `location resourceGroupName nodeResourceGroupName subscriptionID azureEnvironment
    virtualNetwork.cidrBlock dnsServiceIP`,
  AzureASOManagedControlPlane: 'resources.kind resources.metadata.name resources.spec.location',
};

function awsInstance(prefix: string): string {
  return `ami imageLookupBaseOS imageLookupFormat imageLookupOrg iamInstanceProfile sshKeyName
    additionalSecurityGroups spotMarketOptions capacityReservationId rootVolume.deviceName rootVolume.type
    nonRootVolumes.deviceName nonRootVolumes.type`.replace(/\S+/g, `${prefix}$&`);
}

function azureImage(prefix: string): Alternatives {
  const parts = (source: string, ...names: string[]): string[] =>
    names.map((name) => `${prefix}image.${source}.${name}`);
  return [
    `${prefix}image.id`,
    parts('marketplace', 'publisher', 'offer', 'sku', 'version'),
    parts('computeGallery', 'gallery', 'name', 'version'),
    parts('sharedGallery', 'gallery', 'name', 'version'),
  ];
}

/** By kind, in the infrastructure group. A kind's template has the same spec, under `template.spec`. */
export const PROVIDER_KINDS: Readonly<Record<string, ProviderKind>> = {
  VSphereCluster: extend(CLUSTER, {
    spec: 'server thumbprint failureDomainSelector clusterModules',
    status: 'vCenterVersion',
  }),
  // These two have rules of their own, which show all but `customVMXKeys`.
  VSphereMachine: vsphereMachine,
  VSphereVM: vsphereMachine,

  AWSCluster: extend(CLUSTER, {
    spec: `${AWS_CLUSTER} controlPlaneLoadBalancer.name`,
    status: 'networkStatus.apiServerElb.dnsName networkStatus.natGatewaysIPs',
  }),
  AWSManagedCluster: CLUSTER,
  AWSMachine: extend(MACHINE, {
    spec: `${awsInstance('')} instanceID subnet networkInterfaces placementGroupName hostID`,
    status: 'instanceState',
    hardware: { instanceType: ['instanceType'], image: ['ami.id'], diskGiB: ['rootVolume.size'] },
  }),
  AWSMachinePool: extend(MACHINE, {
    spec: `${awsInstance('awsLaunchTemplate.')} availabilityZones subnets mixedInstancesPolicy`,
    status: 'launchTemplateID launchTemplateVersion asgStatus instances',
    hardware: {
      // AWS launches the overrides in place of the template's type.
      instanceType: ['mixedInstancesPolicy.overrides.instanceType', 'awsLaunchTemplate.instanceType'],
      image: ['awsLaunchTemplate.ami.id'],
      diskGiB: ['awsLaunchTemplate.rootVolume.size'],
    },
  }),
  AWSManagedMachinePool: extend(MACHINE, {
    spec: `${awsInstance('awsLaunchTemplate.')} eksNodegroupName amiVersion availabilityZones subnetIDs
      roleName capacityType labels taints`,
    status: 'launchTemplateID launchTemplateVersion',
    hardware: {
      instanceType: ['instanceType', 'awsLaunchTemplate.instanceType'],
      image: ['awsLaunchTemplate.ami.id', 'amiType'],
      diskGiB: ['diskSize', 'awsLaunchTemplate.rootVolume.size'],
    },
  }),

  AzureCluster: extend(CLUSTER, {
    spec: `location resourceGroup subscriptionID azureEnvironment networkSpec.vnet.name networkSpec.vnet.cidrBlocks
      networkSpec.subnets.name networkSpec.subnets.role networkSpec.subnets.cidrBlocks failureDomains
      networkSpec.vnet.resourceGroup networkSpec.apiServerLB.name networkSpec.apiServerLB.frontendIPs.privateIP`,
  }),
  AzureManagedCluster: CLUSTER,
  AzureMachine: extend(MACHINE, {
    spec: 'image identity osDisk dataDisks subnetName networkInterfaces dnsServers spotVMOptions',
    status: 'vmState',
    hardware: { instanceType: ['vmSize'], image: azureImage(''), diskGiB: ['osDisk.diskSizeGB'] },
  }),
  AzureMachinePool: extend(MACHINE, {
    spec: 'location identity orchestrationMode strategy template.image template.osDisk template.dataDisks',
    hardware: {
      instanceType: ['template.vmSize'],
      image: azureImage('template.'),
      diskGiB: ['template.osDisk.diskSizeGB'],
    },
  }),
  AzureManagedMachinePool: extend(MACHINE, {
    spec: 'name mode osType availabilityZones nodeLabels taints',
    hardware: { instanceType: ['sku'], diskGiB: ['osDiskSizeGB'] },
  }),
  AzureASOManagedMachinePool: extend(MACHINE, {
    spec: 'resources.kind resources.metadata.name resources.spec.azureName resources.spec.mode',
    hardware: { instanceType: ['resources.spec.vmSize'], diskGiB: ['resources.spec.osDiskSizeGB'] },
  }),

  OpenStackCluster: extend(CLUSTER, {
    spec: `cloudName network subnet subnets managedSubnets router externalNetwork externalNetworkId nodeCidr
      dnsNameservers apiServerFloatingIP apiServerFixedIP controlPlaneAvailabilityZones`,
    status: 'network externalNetwork router apiServerLoadBalancer',
  }),
  OpenStackMachine: extend(MACHINE, {
    spec: 'instanceID cloudName flavor image sshKeyName securityGroups serverGroup rootVolume ports.network',
    status: 'instanceID instanceState',
    hardware: {
      instanceType: ['flavor', 'flavor.filter.name', 'flavor.id', 'flavorID'],
      image: ['image', 'image.filter.name', 'image.name', 'image.id', 'image.imageRef.name', 'imageUUID'],
      diskGiB: ['rootVolume.sizeGiB', 'rootVolume.diskSize'],
    },
  }),

  ProxmoxCluster: extend(CLUSTER, {
    spec: 'allowedNodes dnsServers ipv4Config ipv6Config zoneConfig',
    status: 'nodeLocations',
  }),
  ProxmoxMachine: extend(MACHINE, {
    spec: 'sourceNode target pool storage snapName format disks network',
    status: 'vmStatus proxmoxNode ipAddresses network',
    hardware: {
      image: ['templateID', 'templateSelector.matchTags'],
      cpuCores: ['numSockets', 'numCores'],
      memoryMiB: 'memoryMiB',
      diskGiB: ['disks.bootVolume.sizeGb'],
    },
  }),
};
