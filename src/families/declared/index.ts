import type { Logger } from '../../base/logger.js';
import type { Family, Relations } from '../../family.js';
import { type Check, defineCheck } from '../../model/findings.js';
import { GenericResource } from '../../model/generic.js';
import type { Registry } from '../../model/registry.js';
import { notReady } from '../../problems/readiness.js';
import type { SourceOptions } from '../../sources/fleet.js';
import { defineIndex, type Index, listOf } from '../../store/indexes.js';
import { keyOfKind, type Kind } from '../../store/resource.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { readConfig } from './config-file.js';
import type { Config } from './config-schema.js';
import { type Declaration, declarationsOf } from './declaration.js';
import { findDefinitions } from './definitions.js';
import { clusterRefOf, kindOf, refsOf } from './models.js';
import { withDeclared } from './schema.js';

interface Options {
  readonly config: string | Config;
  /** The gateway's other families. */
  readonly registry: Registry;
  /** They are asked for the schemas that the config names no file for. */
  readonly sources: readonly SourceOptions[];
  readonly logger: Logger;
}

/** The family that a config file makes. @throws StartupError */
export async function declaredFamily({ config, registry, sources, logger }: Options): Promise<Family> {
  const file = await readConfig(config);
  const declarations = declarationsOf(file, await findDefinitions(file, sources, logger), registry);
  for (const { group, kind, schema, typing, show } of declarations) {
    if (schema === undefined && typing !== 'none' && show.length > 0)
      logger.warn(
        { group, kind },
        'kind has no schema, so its spec and status are JSON; give it a crd in the config file',
      );
  }
  const declared = new Map(declarations.map((declaration) => [declaration, kindOf(declaration)]));
  const typed = [...declared].filter(([{ typing }]) => typing === 'new');
  return {
    name: 'config file',
    kinds: [],
    declared: [...declared.values()],
    publicVariables: file.config.publicVariables,
    ...placement(typed),
    checks: typed.flatMap(checksOf),
    graphql: { extend: (schema) => withDeclared(schema, declared, registry) },
  };
}

/** Puts objects under the clusters that they name. */
function placement(typed: readonly [Declaration, Kind][]): { indexes: Index[]; relations: Relations } {
  const placed = typed.flatMap(([{ cluster: rule }, kind]) => {
    if (!rule) return [];
    const index = defineIndex(`${keyOfKind(kind)} by cluster`, kind.model, (resource) => [
      clusterRefOf(resource, rule)?.id,
    ]);
    return { rule, kind, index };
  });
  return {
    indexes: placed.map(({ index }) => index),
    relations: {
      membersOf: (links, { id, source }) => placed.flatMap(({ index }) => links.list(index, id, source)),
      clusterOf(_links, resource) {
        const own = placed.find(({ kind }) => kind === resource.origin.kind);
        return own && clusterRefOf(resource, own.rule);
      },
    },
  };
}

function checksOf([{ base, references }, kind]: [Declaration, Kind]): Check[] {
  const all = listOf(keyOfKind(kind), kind.model);
  return [
    // The readiness of a kind that a family has a model for is that family's to check.
    ...(base.model === GenericResource ? [defineCheck(all, notReady)] : []),
    referenceCheck(all, (resource) => references.flatMap((rule) => refsOf(resource, rule))),
  ];
}
