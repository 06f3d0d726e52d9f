import { printSdl as print } from './engine/schema.js';

export { createGateway, type EmbeddedGateway, type Gateway, startGateway } from './gateway.js';
export type { Limits } from './engine/limits.js';
export type { EmbeddedGatewayOptions, GatewayOptions } from './options.js';
export type { SourceOptions } from './sources/fleet.js';
export type { GatewayPlugin, PluginContext, TokenOf, Tokens, User } from './transports/hooks.js';

// A re-export would lead a user's compiler to type-graphql's types, which need a package that is not installed.
/** The schema in GraphQL's schema language, as `fleetgraph/schema.graphql` has it. */
export const printSdl: () => string = print;
