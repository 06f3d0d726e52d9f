import { describe } from '@jest/globals';
import { describeOnControlPlane } from '../support/control-plane.js';
import { everyMutation } from './every-mutation.js';
import { kubeKeyStalls } from './kubekey-shapes.js';
import { useRig } from './rig.js';

describeOnControlPlane('mutations', () => {
  const rig = useRig();
  describe('each', () => everyMutation(rig));
  describe('KubeKey of October 2024', () => kubeKeyStalls(rig, false));
});
