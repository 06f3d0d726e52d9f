import { WebSocket } from 'ws';
import { until } from './timing.js';

export interface Subscription<Data> {
  readonly token: string | undefined;
  readonly query: string;
  readonly variables?: object;
  readonly extensions?: object;
  /** Returns true once the subscriber holds the present state. `message` is all that came, as text. */
  receive(data: Data, message: string): boolean;
}

interface Message<Data> {
  type: string;
  payload?: { data: Data; errors?: unknown };
}

/** Sockets that speak graphql-transport-ws, one subscription each, and do no more than parse what comes. */
export class Subscribers {
  private readonly sockets = new Set<WebSocket>();
  private failure: Error | undefined;

  constructor(private readonly url: string) {}

  /** Resolves once the subscriber holds the present state. */
  async add<Data>({ token, query, variables, extensions, receive }: Subscription<Data>): Promise<void> {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    this.sockets.add(socket);
    const send = (message: object): void => socket.send(JSON.stringify(message));
    const fail = (why: string): void => {
      if (this.sockets.has(socket)) this.failure ??= new Error(`A subscriber failed: ${why.slice(0, 500)}`);
    };
    let current = false;
    socket.on('open', () => send({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }));
    socket.on('error', ({ message }) => fail(message));
    socket.on('close', (code, reason) => fail(`closed with ${code} ${reason}`));
    socket.on('message', (frame: Buffer) => {
      const text = frame.toString();
      const { type, payload } = JSON.parse(text) as Message<Data>;
      if (type === 'next' && payload && !payload.errors) current = receive(payload.data, text) || current;
      else if (type === 'connection_ack')
        send({ id: '1', type: 'subscribe', payload: { query, variables, extensions } });
      else if (type === 'ping') send({ type: 'pong' });
      else fail(text);
    });
    await until('a subscriber to get the present state', () => current || this.failure !== undefined);
    this.check();
  }

  /** Throws if any subscriber has had an error or lost its socket. */
  check(): void {
    if (this.failure) throw this.failure;
  }

  close(how: 'politely' | 'abruptly' = 'abruptly'): void {
    for (const socket of this.sockets) socket[how === 'politely' ? 'close' : 'terminate']();
    this.sockets.clear();
  }
}
