import { obtain } from '../../src/base/collections.js';
import { Api } from '../fleet/api.js';
import { type Fleet, startFleet } from '../fleet/fleet.js';
import { findHeld } from '../fleet/held.js';
import type { Layout } from '../fleet/objects.js';
import { type Gateway, type GatewayOptions, startGateway } from './gateway.js';
import { figure, row } from './report.js';
import { timed } from './timing.js';

/** Clusters in a full run, in a quick one, and to a namespace. */
const SIZES = {
  small: [100, 4, 10],
  medium: [200, 6, 10],
  half: [1000, 20, 10],
  large: [2000, 20, 10],
  tenanted: [500, 12, 1],
} as const;

export type Size = keyof typeof SIZES;

export interface Scenario {
  readonly name: string;
  readonly title: string;
  readonly sizes: readonly Size[];
  run(bench: Bench): Promise<void>;
}

export interface Site {
  readonly fleet: Fleet;
  readonly api: Api;
  /** Started when it is first asked for. Each scenario gets a new one, but for the large fleet's, which starts slowly. */
  gateway(...nodeFlags: string[]): Promise<Gateway>;
  stop(): Promise<void>;
}

interface Options extends GatewayOptions {
  readonly quick: boolean;
  /** The command of another build. */
  readonly against: string | undefined;
}

/** One run. Its scenarios share a control plane for each size of fleet. */
export class Bench {
  private readonly sites = new Map<Size, Promise<Site>>();
  private readonly endings: (() => unknown)[] = [];

  constructor(readonly options: Options) {}

  pick<T>(full: T, quick: T): T {
    return this.options.quick ? quick : full;
  }

  site(size: Size): Promise<Site> {
    return obtain(this.sites, size, () => this.open(size));
  }

  /** For when the scenario ends, however it ends. */
  defer(ending: () => unknown): void {
    this.endings.push(ending);
  }

  /** Stops all but the sizes that are still wanted. */
  async tidy(wanted: readonly Size[]): Promise<void> {
    for (const ending of this.endings.splice(0).reverse()) await ending();
    for (const [size, site] of this.sites) {
      if (wanted.includes(size)) continue;
      this.sites.delete(size);
      await (await site.catch(() => undefined))?.stop();
    }
  }

  private async open(size: Size): Promise<Site> {
    const [full, quick, perNamespace] = SIZES[size];
    const layout: Layout = { clusters: this.pick<number>(full, quick), perNamespace };
    const held = findHeld(layout);
    const [ms, { fleet, stop }] = await timed(async () =>
      held ? { fleet: held, stop: undefined } : startFleet(layout),
    );
    const api = new Api(fleet);
    const { gitVersion } = await api.client.json<{ gitVersion: string }>('GET', '/version');
    row(
      `(${figure(fleet.clusters)} clusters, ${figure(fleet.objects)} objects)`,
      `Kubernetes ${gitVersion}, etcd ${fleet.etcdVersion}, ${held ? 'held' : `up in ${figure(ms / 1000)} s`}`,
    );
    let gateway: Promise<Gateway> | undefined;
    const stopGateway = async (): Promise<void> => {
      await (await gateway?.catch(() => undefined))?.stop();
      gateway = undefined;
    };
    return {
      fleet,
      api,
      gateway: (...own) => {
        if (!gateway && size !== 'large') this.defer(stopGateway);
        return (gateway ??= startGateway(fleet, {
          ...this.options,
          nodeFlags: [...own, ...this.options.nodeFlags],
        }));
      },
      async stop() {
        await stopGateway();
        await stop?.();
      },
    };
  }
}
