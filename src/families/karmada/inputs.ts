import { Defaulted, Input, Maybe } from '../../../schema/declare.js';
import { CreateInput } from '../../../schema/mutations/inputs.js';
import { SyncModeEnum } from './schema.js';

@Input('JoinKarmadaClusterInput', 'An existing cluster, to be made a member of Karmada.')
export class JoinKarmadaClusterInput extends CreateInput {
  @Defaulted(() => SyncModeEnum, 'PUSH', 'How work reaches it.') syncMode!: 'PUSH' | 'PULL';
  @Maybe(() => String, 'The uid of its kube-system namespace, which PULL needs where Karmada records ids.')
  memberId?: string;
  @Maybe(() => String, 'The URL of its API server, which PUSH needs.') endpoint?: string;
  @Maybe(() => String, 'A token for it, which PUSH needs. Stored in a Secret and never returned.')
  token?: string;
  @Maybe(() => String, "The authority of its API server's certificate, in PEM.") caBundle?: string;
  @Maybe(() => String, 'What it runs on.') provider?: string;
  @Maybe(() => String, 'Its region.') region?: string;
  @Maybe(() => String, 'Its zone.') zone?: string;
  @Maybe(() => String, 'The proxy that Karmada reaches it through.') proxyURL?: string;
}
