import { setImmediate } from 'node:timers/promises';
import { at, isObject, items, text } from '../base/json.js';
import { pauseReading } from '../base/scheduler.js';
import type { KubeClient, Query } from './client.js';
import { hasStatus, OversizeError, unexpectedAnswer } from './errors.js';
import { type ApiResource, apiVersionOf, type KubeObject } from './objects.js';
import { resourcePath } from './paths.js';
import { withAbort } from './signals.js';

export interface ListOptions<T> {
  client: KubeClient;
  resource: ApiResource;
  namespace?: string;
  /** More parameters, such as a selector. */
  query?: Query;
  signal: AbortSignal;
  prepare: (object: KubeObject) => T | Promise<T>;
  pageSize: number;
  /** For each page. */
  requestTimeoutMs: number;
}

export interface ListResult<T> {
  items: T[];
  resourceVersion: string;
}

const MAX_RESTARTS = 3;
/**
 * A page is parsed in one step, and held whole before redaction makes it small. The API server counts only
 * objects, so a larger page is asked for again with fewer.
 */
const MAX_PAGE_BYTES = 8 * 1024 * 1024;

/** Every object of a kind at one moment, which is no earlier than the call unless `query` names one. */
export async function listAll<T>(options: ListOptions<T>): Promise<ListResult<T>> {
  for (let restarts = 0; ; restarts++) {
    try {
      return await withAbort([options.signal], (controller) =>
        // The abort ends a page that was fetched ahead and is no longer wanted.
        readPages(options, controller.signal).finally(() => controller.abort()),
      );
    } catch (error) {
      // The token that comes with this 410 would go on from a later moment, so the list starts over.
      if (!hasStatus(error, 410) || restarts === MAX_RESTARTS) throw error;
    }
  }
}

async function readPages<T>(options: ListOptions<T>, signal: AbortSignal): Promise<ListResult<T>> {
  const { client, resource, namespace, query, prepare, pageSize, requestTimeoutMs: timeoutMs } = options;
  const path = resourcePath(resource, { namespace });
  const apiVersion = apiVersionOf(resource);
  let limit = pageSize;
  const fetchPage = async (token?: string): Promise<unknown> => {
    const maxBytes = limit > 1 ? MAX_PAGE_BYTES : undefined;
    try {
      const page = await client.request({
        path,
        query: { ...query, limit, continue: token },
        signal,
        timeoutMs,
        maxBytes,
      });
      limit = Math.min(pageSize, 2 * limit);
      return page;
    } catch (error) {
      if (!(error instanceof OversizeError) || limit === 1) throw error;
      limit = Math.ceil(limit / 8);
      return fetchPage(token);
    }
  };

  const prepared: T[] = [];
  for (let page = await fetchPage(); ;) {
    const resourceVersion = text(page, 'metadata', 'resourceVersion');
    if (!resourceVersion || at(page, 'items') === undefined)
      throw unexpectedAnswer(`a list of ${resource.plural}`);
    const token = text(page, 'metadata', 'continue');
    const next = token === undefined ? undefined : fetchPage(token);
    if (next) {
      // Its failure is met below, unless `prepare` throws first.
      next.catch(() => undefined);
      // Lets the request leave, so that the server works while this page is prepared.
      await setImmediate();
    }
    signal.throwIfAborted();
    for (const item of items(page, 'items')) {
      await pauseReading();
      signal.throwIfAborted();
      if (!isObject(item) || !text(item, 'metadata', 'name'))
        throw unexpectedAnswer(`a list of ${resource.plural}`);
      // The items of a built-in kind come without these.
      item.apiVersion = apiVersion;
      item.kind = resource.kind;
      prepared.push(await prepare(item as KubeObject));
    }
    if (!next) return { items: prepared, resourceVersion };
    page = await next;
  }
}
