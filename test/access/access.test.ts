import { describeOnControlPlane } from '../support/control-plane.js';
import { identitySuite } from './identity.suite.js';
import { limitsSuite } from './limits.suite.js';
import { reviewsSuite } from './reviews.suite.js';
import { visibilitySuite } from './visibility.suite.js';
import { useWorld } from './world.js';

describeOnControlPlane('with --auth token', () => {
  const world = useWorld();
  visibilitySuite(world);
  identitySuite(world);
  reviewsSuite(world);
  limitsSuite(world);
});
