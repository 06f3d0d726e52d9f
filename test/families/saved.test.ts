import { describe } from '@jest/globals';
import { describeClusterApi } from './saved/cluster-api.suite.js';
import { describeIpam } from './saved/ipam.suite.js';
import { describeKarmada } from './saved/karmada.suite.js';
import { describeOddObjects } from './saved/odd-objects.suite.js';
import { describeRedaction } from './saved/redaction.suite.js';

// Saved objects can hold what no CRD would admit, and shapes that have no CRD.

describe('Cluster API', describeClusterApi);
describe('IPAM', describeIpam);
describe('Karmada', describeKarmada);
describe('odd objects', describeOddObjects);
describe('redaction', describeRedaction);
