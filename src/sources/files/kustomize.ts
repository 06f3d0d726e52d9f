import { basename, dirname, resolve } from 'node:path';
import { isPresent } from '../../base/collections.js';
import { isObject, items, text, texts } from '../../base/json.js';

/** Its type is optional in a file that has the name which kustomize looks for. */
export function isKustomization(file: string, value: unknown): boolean {
  const apiVersion = text(value, 'apiVersion');
  return apiVersion === undefined
    ? isObject(value) && /^kustomization\.ya?ml$/.test(basename(file))
    : apiVersion.startsWith('kustomize.config.k8s.io/');
}

/** The absolute paths of the files that a kustomization applies as patches. */
export function patchesOf(file: string, kustomization: unknown): string[] {
  return ['patches', 'patchesStrategicMerge', 'patchesJson6902']
    .flatMap((field) => [
      ...texts(kustomization, field),
      ...items(kustomization, field).map((patch) => text(patch, 'path')),
    ])
    .filter(isPresent)
    .map((path) => resolve(dirname(file), path));
}
