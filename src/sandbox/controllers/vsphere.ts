import { isPresent } from '../../base/collections.js';
import { flag, items, text, texts } from '../../base/json.js';
import type { KubeObject } from '../../kube/objects.js';
import { manifest, uuidFrom } from '../manifests.js';
import { conditions } from './conditions.js';
import { fields, FINALIZERS, lifecycle, removeDependents, under } from './lifecycle.js';
import type { World } from './world.js';
import { create, dropFinalizer, patch, setStatus } from './writes.js';

const PROTECT_CLAIM = 'vspherevm.infrastructure.cluster.x-k8s.io/ip-claim-protection';

export const reconcileVSphereCluster = lifecycle({
  *advance(infrastructure, world) {
    yield setStatus(infrastructure, {
      initialization: { provisioned: true },
      vCenterVersion: '8.0.3',
      conditions: conditions(infrastructure, world.now, { Ready: true, VCenterAvailable: true }),
    });
  },
});

export const reconcileVSphereMachine = lifecycle({
  finalizer: FINALIZERS.VSphereMachine,
  *advance(infrastructure, world) {
    const machine = world.owner(infrastructure, 'Machine');
    if (!machine || !text(machine, 'spec', 'bootstrap', 'dataSecretName')) return;
    const { name, namespace } = machine.metadata;
    const { providerID, naming, ...hardware } = fields(infrastructure, 'spec');
    yield create(
      manifest('VSphereVM', under(infrastructure, { name, finalizers: [FINALIZERS.VSphereVM] }), hardware),
    );

    const vm = world.get('VSphereVM', namespace, name);
    if (!flag(vm, 'status', 'ready')) {
      const Ready = 'Waiting for the VSphereVM to be ready';
      yield setStatus(infrastructure, { conditions: conditions(infrastructure, world.now, { Ready }) });
      return;
    }
    yield patch(infrastructure, {
      spec: { providerID: `vsphere://${uuidFrom(`${namespace ?? ''}/${name}`)}` },
    });
    yield setStatus(infrastructure, {
      initialization: { provisioned: true },
      addresses: [
        ...texts(vm, 'status', 'addresses').map((address) => ({ type: 'ExternalIP', address })),
        { type: 'InternalDNS', address: name },
      ],
      conditions: conditions(infrastructure, world.now, { Ready: true }),
    });
  },
});

export const reconcileVSphereVM = lifecycle({
  finalizer: FINALIZERS.VSphereVM,
  *advance(vm, world) {
    if (flag(vm, 'status', 'ready')) return;
    const claims = claimsFor(vm);
    yield* claims.map(create);
    const addresses = claims.map((claim) => addressOf(claim, world)).filter(isPresent);
    const ready = addresses.length === claims.length;
    const verdict = ready || `${addresses.length} of ${claims.length} IPAddressClaims have an address`;
    yield setStatus(vm, {
      ready,
      addresses: ready ? addresses : undefined,
      conditions: conditions(vm, world.now, { Ready: verdict, IPAddressClaimsFulfilled: verdict }),
    });
  },
  *dismantle(vm, world) {
    for (const claim of world.dependents(vm, 'IPAddressClaim')) yield dropFinalizer(claim, PROTECT_CLAIM);
    return yield* removeDependents(vm, world);
  },
});

/** As the vSphere provider writes them: the cluster is in a label only, and the owner is not a controller. */
function claimsFor(vm: KubeObject): KubeObject[] {
  return items(vm, 'spec', 'network', 'devices').flatMap((device, deviceIndex) =>
    items(device, 'addressesFromPools').map((poolRef, poolIndex) => {
      const name = `${vm.metadata.name}-${deviceIndex}-${poolIndex}`;
      return manifest('IPAddressClaim', under(vm, { name, finalizers: [PROTECT_CLAIM] }), { poolRef });
    }),
  );
}

function addressOf(claim: KubeObject, world: World): string | undefined {
  const name = text(world.latest(claim), 'status', 'addressRef', 'name');
  return text(world.get('IPAddress', claim.metadata.namespace, name), 'spec', 'address');
}
