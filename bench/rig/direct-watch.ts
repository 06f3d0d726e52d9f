// One watch on the API server, in a process of its own so that busy subscribers cannot delay it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { splitLines } from '../../src/kube/watch.js';
import type { Stored } from '../fleet/api.js';
import { answerParent } from './child.js';
import { now } from './timing.js';

/** When each node name was first seen. */
const arrivals: Record<string, number> = {};

answerParent(async (message: 'arrivals' | { url: string; caFile: string; token: string }) => {
  if (message === 'arrivals') return arrivals;
  const headers = { authorization: `Bearer ${message.token}` };
  const request = get(message.url, { headers, ca: readFileSync(message.caFile) });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`The direct watch got ${response.statusCode}`);
  response.on(
    'data',
    splitLines((line) => {
      const { object } = JSON.parse(line) as { object: Stored };
      arrivals[object.status.nodeRef.name] ??= now();
    }),
  );
  return true;
});
