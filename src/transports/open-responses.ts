import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { obtain } from '../base/collections.js';

/** The responses that a gateway has yet to finish, so that it can stop without owning their server. */
export class OpenResponses {
  private readonly all = new Set<ServerResponse>();
  private readonly streams = new Set<ServerResponse>();
  private readonly pipelined = new WeakMap<Socket, Set<ServerResponse>>();
  private draining = false;
  private onEmpty: (() => void) | undefined;

  /** A connection with more than `maxPipelined` requests waiting behind an unfinished one is closed. */
  constructor(private readonly maxPipelined: number) {}

  /** Whether some answer is complete, and its client has yet to take the end of it. */
  get flushing(): boolean {
    return [...this.all].some(({ writableEnded }) => writableEnded);
  }

  add(response: ServerResponse): void {
    if (this.draining) response.setHeader('connection', 'close');
    if (!response.socket) this.addPipelined(response);
    this.all.add(response);
    response.once('close', () => {
      this.all.delete(response);
      this.streams.delete(response);
      if (this.all.size === 0) this.onEmpty?.();
    });
  }

  /** Marks a response as one that never finishes by itself. */
  markStream(response: ServerResponse): void {
    if (this.draining) response.destroy();
    else if (this.all.has(response)) this.streams.add(response);
  }

  /** Ends the event streams, without `complete` so that their clients connect again. The rest may finish. */
  drain(): void {
    this.draining = true;
    for (const response of this.all) if (!response.headersSent) response.setHeader('connection', 'close');
    for (const response of this.streams) response.destroy();
  }

  finished(): Promise<void> {
    return this.all.size === 0 ? Promise.resolve() : new Promise((resolve) => (this.onEmpty = resolve));
  }

  terminate(): void {
    for (const { req } of this.all) req.socket.destroy();
  }

  /**
   * When a connection ends, Node closes only the response that it was sending. Those of pipelined requests, which
   * wait behind it, would keep their subscriptions and their memory for good.
   */
  private addPipelined(response: ServerResponse): void {
    const { socket } = response.req;
    const queue = obtain(this.pipelined, socket, () => {
      const waiting = new Set<ServerResponse>();
      socket.once('close', () => {
        for (const each of waiting) each.destroy().emit('close');
      });
      return waiting;
    });
    if (queue.add(response).size > this.maxPipelined) socket.destroy();
    response.once('socket', () => queue.delete(response));
  }
}
