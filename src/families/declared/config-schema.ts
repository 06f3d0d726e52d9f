import { z } from 'zod';

// The config file's one definition. The reader checks against it, and the published JSON Schema is made from it.

const path = z
  .string()
  .regex(
    /^(spec|status)(\.[^.\s[\]]+)*$/,
    'must be a dotted path under spec or status, with no brackets, such as spec.chart',
  );

const field = path.regex(/^[^*]*$/, 'must name one field, with no *');

const label = z
  .string()
  .regex(/^([a-z\d.-]+\/)?[\w.-]+$/, 'must be the key of a label, such as example.com/cluster');

const GROUP = /^([a-z\d]([a-z\d.-]*[a-z\d])?)?$/;
const NOT_A_GROUP = 'must be an API group with no version, such as helm.toolkit.fluxcd.io';
const NEVER_READ = 'names the core API group, which is never read: Secrets and ConfigMaps cannot be declared';

const kind = z.string().regex(/^[A-Z][A-Za-z\d-]{0,62}$/, 'must be a kind, such as HelmRelease');

const cluster = z
  .strictObject({
    label: label.optional().describe("The label that holds the cluster's name."),
    field: field
      .optional()
      .describe("The field that holds the cluster's name, or an object with its name and namespace."),
    namespaceLabel: label
      .optional()
      .describe("The label that holds the cluster's namespace, where that is not the object's own."),
    type: z.string().optional().describe('A value of the enum ClusterType. By default CLUSTER_API.'),
  })
  .refine(
    (given) => (given.label === undefined) !== (given.field === undefined),
    'must have either a label or a field',
  )
  .meta({ oneOf: [{ required: ['label'] }, { required: ['field'] }] });

const ready = z
  .strictObject({
    condition: z.string().min(1).optional().describe('The type of the condition that says so.'),
    field: field.optional().describe('The field that says so.'),
    values: z
      .array(z.string())
      .min(1)
      .optional()
      .describe('The values of that field that mean ready. By default true.'),
  })
  .refine(
    (given) => (given.condition === undefined) !== (given.field === undefined),
    'must have either a condition or a field',
  )
  .refine((given) => !given.values || given.field !== undefined, 'has values, so it needs a field')
  .meta({
    oneOf: [{ required: ['condition'] }, { required: ['field'] }],
    dependencies: { values: ['field'] },
  });

const reference = z.strictObject({
  field: field.describe('The field that holds the reference, or only the name of its target.'),
  apiGroup: z
    .string()
    .regex(GROUP, NOT_A_GROUP)
    .optional()
    .describe("The target's, where the reference omits it."),
  kind: kind.optional().describe("The target's, where the reference omits it."),
  many: z.boolean().optional().describe("Whether the field is a list, where the kind's schema may not tell."),
});

const entry = z.strictObject({
  apiGroup: z
    .string()
    .regex(/^(?!(core|v1)?$)/, NEVER_READ)
    .regex(GROUP, NOT_A_GROUP)
    .describe('Its API group, with no version.'),
  kind: kind.describe('Its kind.'),
  crd: z
    .string()
    .min(1)
    .optional()
    .describe(
      'A file with its CRD, relative to this one. By default its schema comes from the first source that serves it.',
    ),
  show: z
    .array(path)
    .optional()
    .describe('The fields that hold no credential. Each is shown with all that is below it.'),
  typed: z
    .boolean()
    .optional()
    .describe('False gives it no GraphQL type, and only watches it and shows more of it.'),
  typeName: z
    .string()
    .regex(/^[A-Z][A-Za-z\d_]*$/, 'must be a GraphQL name that starts with a capital, such as FluxRelease')
    .optional()
    .describe('The name of its GraphQL type. By default its kind.'),
  cluster: cluster.optional().describe('How it names its cluster. Owners always count.'),
  references: z
    .record(z.string().regex(/^[a-z]\w*$/), z.union([field, reference]))
    .optional()
    .describe('Its edges: from the name of each to the field that holds the reference.'),
  ready: ready
    .optional()
    .describe('When it is ready. By default, by `status.ready` and the condition Ready.'),
  plural: z
    .string()
    .regex(/^[a-z][a-z\d-]*$/, 'must be the name of a resource, such as helmreleases')
    .optional()
    .describe("Its resource's name, for the chart's role, where that is not the regular plural of its kind."),
  scope: z
    .enum(['Namespaced', 'Cluster'])
    .optional()
    .describe("For the chart's role, and for saved objects where there is no CRD."),
});

export const configSchema = z
  .strictObject({
    $schema: z.string().optional().describe('For editors. It is not read.'),
    kinds: z.array(entry).optional().describe('Kinds to add to the graph, or to show more of.'),
    publicVariables: z
      .array(z.string().regex(/^[^.\s[\]]+(\.[^.\s[\]]+)*$/, 'must be a dotted path, such as vsphere.folder'))
      .optional()
      .describe('The topology variables, or parts of them, that hold no credential in any cluster.'),
  })
  .meta({ title: "Fleetgraph's config file" });

export type Config = z.infer<typeof configSchema>;
export type Entry = z.infer<typeof entry>;

export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema, { target: 'draft-7' });
}
