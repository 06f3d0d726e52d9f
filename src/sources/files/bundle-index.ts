import { z } from 'zod';
import { givenTime } from '../../base/json.js';
import { BUNDLE_TYPE } from './names.js';

// The format of a bundle's index, which docs/bundles.md describes. Fields that are not known are ignored.

const kind = z.object({
  apiGroup: z.string(),
  kind: z.string().min(1),
  version: z.string().optional(),
  namespaced: z.boolean().optional(),
  state: z.enum(['SYNCED', 'STALE', 'UNAVAILABLE', 'NOT_INSTALLED']),
  message: z.string().optional(),
  /** The only ones that it was read in, if it was not read in all. */
  namespaces: z.array(z.string()).optional(),
  /** The digest of each file's items, by its path from the index. */
  files: z.record(z.string(), z.string()).default({}),
});

const source = z.object({
  name: z.string().regex(/^[a-z0-9][\w.-]{0,62}$/i),
  kinds: z.array(kind),
  /** The ids of objects that saved ones refer to, and that are neither saved nor known to be missing. */
  omitted: z.array(z.string()).default([]),
});

export const bundleIndex = z.object({
  apiVersion: z.literal(BUNDLE_TYPE.apiVersion),
  kind: z.literal(BUNDLE_TYPE.kind),
  savedAt: z.string().refine((written) => givenTime(written) !== undefined),
  /** The id of the one cluster that it holds. */
  cluster: z.string().optional(),
  sources: z.array(source).min(1),
});

export type BundleIndex = z.output<typeof bundleIndex>;
export type BundledSource = z.output<typeof source>;
export type BundledKind = z.output<typeof kind>;
