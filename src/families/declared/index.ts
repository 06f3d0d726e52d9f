import type { Logger } from '../../base/logger.js';
import type { Family } from '../../family.js';
import { type Check, defineCheck } from '../../model/findings.js';
import { GenericResource } from '../../model/generic.js';
import type { Registry } from '../../model/registry.js';
import { notReady } from '../../problems/readiness.js';
import type { SourceOptions } from '../../sources/fleet.js';
import { listOf } from '../../store/indexes.js';
import { keyOfKind } from '../../store/resource.js';
import { referenceCheck } from '../cluster-api/missing-references.js';
import { readConfig } from './config-file.js';
import type { Config } from './config-schema.js';
import { declarationsOf } from './declaration.js';
import { findDefinitions } from './definitions.js';
import { kindOf, refsOf } from './models.js';
import { type Declared, placed, relationsOf } from './placement.js';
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
  for (const { group, kind, schema, typing, show, references } of declarations) {
    if (schema === undefined && typing !== 'none' && show.length > 0)
      logger.warn(
        { group, kind },
        'kind has no schema, so its spec and status are JSON; give it a crd in the config file',
      );
    const single = references.filter(({ many }) => !many).map(({ name }) => name);
    if (schema === undefined && single.length > 0)
      logger.warn(
        { group, kind, references: single },
        'kind has no schema, so these references each lead to one object; give it a crd, or them many: true',
      );
  }
  const declared = declarations.map((declaration) => placed(declaration, kindOf(declaration)));
  const typed = declared.filter(({ declaration }) => declaration.typing === 'new');
  return {
    name: 'config file',
    kinds: [],
    declared: declared.map(({ kind }) => kind),
    publicVariables: file.config.publicVariables,
    indexes: typed.map(({ byCluster }) => byCluster),
    relations: relationsOf(typed),
    checks: typed.flatMap(checksOf),
    graphql: { extend: (schema) => withDeclared(schema, declared, registry) },
  };
}

function checksOf({ declaration: { base, references }, kind }: Declared): Check[] {
  const all = listOf(keyOfKind(kind), kind.model);
  return [
    // The readiness of a kind that a family has a model for is that family's to check.
    ...(base.model === GenericResource ? [defineCheck(all, notReady)] : []),
    referenceCheck(all, (resource) => references.flatMap((rule) => refsOf(resource, rule))),
  ];
}
