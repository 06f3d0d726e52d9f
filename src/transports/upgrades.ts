import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Logger } from '../base/logger.js';
import type { Engine } from '../engine/engine.js';
import { endpointAt, targetOf } from './mount.js';
import { checkOrigin, type OriginPolicy } from './origins.js';
import type { WebSocketTransport } from './websocket.js';

interface Options {
  readonly engine: Engine;
  readonly sockets: WebSocketTransport;
  readonly basePath: string;
  readonly policy: OriginPolicy;
  readonly logger: Logger;
}

type UpgradeHandler = (request: IncomingMessage, stream: Duplex, head: Buffer, next?: () => void) => void;

/** Decides which upgrades become WebSockets. One that is outside the base path goes to `next` untouched. */
export function upgradeHandler({ engine, sockets, basePath, policy, logger }: Options): UpgradeHandler {
  return (request, stream, head, next) => {
    const path = targetOf(request, basePath)?.path;
    if (path === undefined && next) {
      next();
      return;
    }
    stream.on('error', () => stream.destroy());
    try {
      checkOrigin(request, policy);
      const endpoint = endpointAt(path);
      if (endpoint) sockets.upgrade(request, stream, head, endpoint);
      else refuseUpgrade(stream, 404, {});
    } catch (error) {
      const { status, errors } = engine.refusal(error, logger);
      refuseUpgrade(stream, status, { errors });
    }
  };
}

function refuseUpgrade(stream: Duplex, status: number, answer: object): void {
  const body = JSON.stringify(answer);
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\n${headers}\r\n\r\n${body}`, () =>
    stream.destroy(),
  );
}
