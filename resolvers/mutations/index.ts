export const MUTATION_RESOLVERS = [] as const;
