import { readOffThread } from '../../../base/document-thread.js';
import { quote } from '../../../base/errors.js';
import { at, items, text } from '../../../base/json.js';
import { nameFault, namespaceFault } from '../../../kube/names.js';
import { groupOf, type KubeObject } from '../../../kube/objects.js';
import { REDACTED } from '../../../model/scrubbing.js';
import { withoutNulls } from '../../nulls.js';
import { Faults, reject } from '../../user-errors.js';
import type { Writer } from '../../writer.js';

const MAX_DOCUMENTS = 200;
/** Of one document's unfilled variables. */
const MAX_NAMED = 50;
const CORE_KINDS = ['Secret', 'ConfigMap', 'Namespace'];

/** As clusterctl writes them: ${NAME}, ${NAME=default} or ${NAME:=default}. */
const VARIABLE = /\$\{([A-Z_][A-Z\d_]*)(?:[:=-][^{}]{0,200})?\}/;
/** Fields under which a script, cloud-init or a template may rightly have variables of its own. */
const FREE_TEXT =
  /^(content|data|stringData|annotations|description|patches|variables|vars|config|ignition|\w+Commands|(init|join|cluster)Configuration)$/;

export interface Manifest {
  readonly object: KubeObject;
  /** How a message names it: Document 2 (line 14). */
  readonly label: string;
}

interface Found {
  readonly value: unknown;
  readonly label: string;
}

/** The objects in a text, if all are such as may be applied. Each is unpacked, checked and copied in a turn of its own. */
export async function readManifests(writer: Writer, source: string): Promise<Manifest[]> {
  const found = await parse(writer, source);
  const faults = new Faults();
  for (const manifest of found) await writer.inTurn(() => checkDocument(writer, faults, manifest));
  faults.raise();
  const manifests: Manifest[] = [];
  // A create drops a YAML key with no value, and templates rely on that. Server-side apply would refuse it.
  for (const { value, label } of found)
    manifests.push({ object: (await writer.inTurn(() => withoutNulls(value))) as KubeObject, label });
  return manifests;
}

async function parse(writer: Writer, source: string): Promise<Found[]> {
  const { limit, view } = writer.context;
  const limits = { document: limit('values'), total: limit('manifestValues') };
  const { documents, fault, exceeded } = await readOffThread(view.work.user, {
    source,
    limits: { document: limits.document.most, total: limits.total.most },
    maxDocuments: MAX_DOCUMENTS + 1,
  });
  if (exceeded) throw limits[exceeded].exceeded();
  if (fault)
    throw reject('INVALID', `Line ${fault.line} is not valid YAML or JSON: ${fault.message}.`, 'manifests');

  const found: Found[] = [];
  for (const [position, { json, line, values }] of documents.entries()) {
    writer.hold({ values });
    const value = await writer.inTurn((): unknown => JSON.parse(json));
    const label = `Document ${position + 1} (line ${line})`;
    if (text(value, 'kind')?.endsWith('List') && Array.isArray(at(value, 'items'))) {
      for (const [index, item] of items(value, 'items').entries())
        found.push({ value: item, label: `${label}, item ${index + 1}` });
    } else found.push({ value, label });
  }
  if (found.length > 0 && found.length <= MAX_DOCUMENTS) return found;
  const count = found.length === 0 ? 'none' : 'more';
  throw reject(
    'INVALID',
    `There must be from 1 to ${MAX_DOCUMENTS} documents, and there are ${count}.`,
    'manifests',
  );
}

function checkDocument(writer: Writer, faults: Faults, { value, label }: Found): void {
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
  if (group === '' ? !CORE_KINDS.includes(kind) : !writer.registry.kindFor({ group, kind })) {
    const taken =
      "only the graph's API groups, the kinds in the config file, Secrets, ConfigMaps and Namespaces are applied";
    fault(`it is a ${quote(kind)} of ${quote(apiVersion)}, and ${taken}`, 'UNSUPPORTED');
    return;
  }

  const unfilled = { inFields: 0, inText: 0 };
  visitStrings(value, [], false, (found, path, isFreeText) => {
    const [whole, variable] = VARIABLE.exec(found) ?? [];
    if (found.includes(REDACTED))
      fault(`${spell(path)} holds ${REDACTED}, which would overwrite the value that it stands for`);
    if (variable === undefined) return;
    if (!isFreeText) {
      if (++unfilled.inFields <= MAX_NAMED)
        fault(`the variable \${${variable.slice(0, 120)}} in ${spell(path)} has not been filled in`);
    } else if (whole === found && ++unfilled.inText <= MAX_NAMED)
      writer.warn('OTHER', `${label}: ${spell(path)} looks like a variable that has not been filled in.`);
  });
  if (unfilled.inFields > 0) return;
  const namespace = at(value, 'metadata', 'namespace') ?? '';
  faults.check('manifests', `${label}: its name`, nameFault(name));
  if (namespace === '') return;
  const phrase = typeof namespace === 'string' ? namespaceFault(namespace) : 'must be a string';
  faults.check('manifests', `${label}: its namespace`, phrase);
}

type Visitor = (found: string, path: readonly string[], isFreeText: boolean) => void;

/** `path` is changed as it goes, so that a string costs the same however deep it lies. */
function visitStrings(value: unknown, path: string[], isFreeText: boolean, visit: Visitor): void {
  if (typeof value === 'string') visit(value, path, isFreeText);
  if (typeof value !== 'object' || value === null) return;
  for (const field of Object.keys(value)) {
    path.push(field);
    visitStrings(Reflect.get(value, field), path, isFreeText || FREE_TEXT.test(field), visit);
    path.pop();
  }
}

/** A message has only the start of a path, so the rest is not put together. */
function spell(path: readonly string[]): string {
  let spelled = path[0] ?? '';
  for (let step = 1; step < path.length && spelled.length < 200; step++)
    spelled += `.${path[step]?.slice(0, 200) ?? ''}`;
  return quote(spelled);
}
