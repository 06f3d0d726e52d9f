import { type Document, DocumentError, DocumentReader } from '../../../base/documents.js';
import { quote } from '../../../base/errors.js';
import { at, isObject, items, text } from '../../../base/json.js';
import { nameFault, namespaceFault } from '../../../kube/names.js';
import { groupOf, type KubeObject } from '../../../kube/objects.js';
import { Registry } from '../../../model/registry.js';
import { REDACTED } from '../../../model/scrubbing.js';
import { withoutNulls } from '../../nulls.js';
import { Faults, reject } from '../../user-errors.js';

const MAX_DOCUMENTS = 200;
const MAX_DEPTH = 100;
const CORE_KINDS = ['Secret', 'ConfigMap', 'Namespace'];

/** As clusterctl writes them: ${NAME}, ${NAME=default} or ${NAME:=default}. */
const VARIABLE = /\$\{([A-Z_][A-Z\d_]*)(?:[:=-][^}]{0,200})?\}/;
/** Fields under which a script, cloud-init or a template may rightly have variables of its own. */
const FREE_TEXT =
  /^(content|data|stringData|annotations|description|patches|variables|vars|config|ignition|\w+Commands|(init|join|cluster)Configuration)$/;

export interface Manifest {
  readonly object: KubeObject;
  /** How a message names it: Document 2 (line 14). */
  readonly label: string;
}

/** The objects in a text, if all are such as may be applied. */
export function readManifests(
  registry: Registry,
  source: string,
  warn: (message: string) => void,
): Manifest[] {
  const found = parse(source).flatMap(({ value, line }, position) => {
    const label = `Document ${position + 1} (line ${line})`;
    if (!text(value, 'kind')?.endsWith('List') || !Array.isArray(at(value, 'items'))) return { value, label };
    return items(value, 'items').map((item, index) => ({
      value: item,
      label: `${label}, item ${index + 1}`,
    }));
  });
  if (found.length === 0 || found.length > MAX_DOCUMENTS) {
    throw reject(
      'INVALID',
      `There must be from 1 to ${MAX_DOCUMENTS} documents, not ${found.length}.`,
      'manifests',
    );
  }
  const faults = new Faults();
  for (const manifest of found) checkDocument(registry, faults, manifest, warn);
  faults.raise();
  // A create drops a YAML key with no value, and templates rely on that. Server-side apply would refuse it.
  return found.map(({ value, label }) => ({ object: withoutNulls(value) as KubeObject, label }));
}

function parse(source: string): Document[] {
  try {
    return [...new DocumentReader().read(source)].filter(({ value }) => value !== null);
  } catch (error) {
    if (!(error instanceof DocumentError)) throw error;
    throw reject('INVALID', `Line ${error.line} is not valid YAML or JSON: ${error.message}.`, 'manifests');
  }
}

function checkDocument(
  registry: Registry,
  faults: Faults,
  { value, label }: { value: unknown; label: string },
  warn: (message: string) => void,
): void {
  const fault = (message: string, code?: 'UNSUPPORTED'): void =>
    faults.add('manifests', `${label}: ${message}.`, code);
  const [apiVersion, kind, name] = [
    text(value, 'apiVersion'),
    text(value, 'kind'),
    text(value, 'metadata', 'name'),
  ];
  if (!apiVersion || !kind || !name) {
    fault('it must be an object with an apiVersion, a kind and a metadata.name');
    return;
  }
  const group = groupOf(apiVersion);
  if (group === '' ? !CORE_KINDS.includes(kind) : !registry.holdsGroup(group)) {
    const taken = "only the graph's API groups, Secrets, ConfigMaps and Namespaces are applied";
    fault(`it is a ${quote(kind)} of ${quote(apiVersion)}, and ${taken}`, 'UNSUPPORTED');
    return;
  }

  let unfilled = false;
  for (const [path, found] of strings(value, [])) {
    const where = quote(path.join('.'));
    const [whole, variable] = VARIABLE.exec(found) ?? [];
    if (found.includes(REDACTED))
      fault(`${where} holds ${REDACTED}, which would overwrite the value that it stands for`);
    if (variable === undefined) continue;
    if (!path.some((field) => FREE_TEXT.test(field))) {
      unfilled = true;
      fault(`the variable \${${variable}} in ${where} has not been filled in`);
    } else if (whole === found) warn(`${label}: ${where} looks like a variable that has not been filled in.`);
  }
  if (unfilled) return;
  const namespace = at(value, 'metadata', 'namespace') ?? '';
  faults.check('manifests', `${label}: its name`, nameFault(name));
  if (namespace === '') return;
  const phrase = typeof namespace === 'string' ? namespaceFault(namespace) : 'must be a string';
  faults.check('manifests', `${label}: its namespace`, phrase);
}

function* strings(value: unknown, path: readonly string[]): Generator<[readonly string[], string]> {
  if (path.length > MAX_DEPTH)
    throw reject('INVALID', `A document is nested more than ${MAX_DEPTH} deep.`, 'manifests');
  if (typeof value === 'string') yield [path, value];
  if (!isObject(value) && !Array.isArray(value)) return;
  for (const [field, inner] of Object.entries(value)) yield* strings(inner, [...path, field]);
}
