schema: schema/schema.graphql
ignoreNoDocuments: true
config:
  useTypeImports: true
  enumsAsTypes: true
  strictScalars: true
  scalars:
    BigInt: string
    DateTime: string
    JSON: unknown
    StringMap: Record<string, string>
generates:
  test/generated/operations.ts:
    documents: test/operations.graphql
    plugins: [typescript-operations, typed-document-node]
  examples/generated/operations.ts:
    documents: examples/*.graphql
    plugins: [typescript-operations, typed-document-node]
  console/src/generated/operations.ts:
    documents: [console/src/**/*.graphql, '!console/src/graphiql/**']
    plugins: [typescript-operations, typed-document-node]
    config: { documentMode: string }
  src/cli/generated/operations.ts:
    documents: src/cli/**/*.graphql
    plugins: [typescript-operations, typed-document-node]
    # As text, so that a command which calls a gateway need not load graphql-js.
    config: { documentMode: string, mergeFragmentTypes: true }
