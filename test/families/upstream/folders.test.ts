import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeOnUpstream } from '../../support/control-plane.js';

const HERE = 'test/families/upstream';

describeOnUpstream('the published CRDs', () => {
  test('every folder of them is named by a test here', () => {
    const tests = readdirSync(HERE).map((file) => readFileSync(`${HERE}/${file}`, 'utf8'));
    const present = readdirSync(process.env.FLEETGRAPH_UPSTREAM_CRDS, { withFileTypes: true });
    const untested = present.filter(
      (entry) => entry.isDirectory() && !tests.some((text) => text.includes(entry.name)),
    );
    expect(untested.map(({ name }) => name)).toEqual([]);
  });
});
