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
