import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';

const SILENCE_MS = 120_000;
const CONNECTIONS = 32;

export class StatusError extends Error {
  constructor(
    readonly status: number | undefined,
    message: string,
  ) {
    super(message);
  }
}

/** The one client through which every contender is asked: connections kept alive, and no compression. */
export class Client {
  private readonly transport: typeof http | typeof https;
  private readonly options: http.RequestOptions;
  private readonly headers: Record<string, string>;

  constructor(url: string, { token, caFile }: { token?: string; caFile?: string } = {}) {
    const { hostname, port } = new URL(url);
    const pool = { keepAlive: true, maxSockets: CONNECTIONS, timeout: SILENCE_MS };
    const agent = caFile ? new https.Agent({ ...pool, ca: readFileSync(caFile) }) : new http.Agent(pool);
    this.transport = caFile ? https : http;
    this.options = { hostname, port, agent };
    this.headers = { accept: 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  }

  send(method: string, path: string, body?: unknown): Promise<Buffer> {
    const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
    const headers = body === undefined ? this.headers : { ...this.headers, 'content-type': type };
    return new Promise((resolve, reject) => {
      const request = this.transport.request({ ...this.options, method, path, headers }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('error', reject);
        response.on('end', () => {
          const { statusCode: status = 0 } = response;
          const answer = Buffer.concat(chunks);
          if (status < 300) resolve(answer);
          else reject(new StatusError(status, `${method} ${path}: ${status} ${answer.subarray(0, 500)}`));
        });
      });
      request.on('timeout', () => request.destroy(new Error(`${method} ${path} was not answered`)));
      request.on('error', reject);
      request.end(JSON.stringify(body));
    });
  }

  async json<T>(method: string, path: string, body?: unknown): Promise<T> {
    return JSON.parse((await this.send(method, path, body)).toString()) as T;
  }

  /** An answer with errors or warnings is a wrong one. */
  async query<T>(query: string, variables?: object): Promise<T> {
    type Answer = { data: T; errors?: unknown; extensions?: { warnings?: unknown } };
    const { data, errors, extensions } = await this.json<Answer>('POST', '/graphql', { query, variables });
    const faults = errors ?? extensions?.warnings;
    if (faults) throw new Error(`${query} gave ${JSON.stringify(faults).slice(0, 500)}`);
    return data;
  }
}
