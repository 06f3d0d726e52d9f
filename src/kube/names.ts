// Kubernetes' rules for names. Each check gives a phrase to follow the name of the field, or
// undefined for a valid value. Lengths come first, so that no pattern runs over a long input.

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const LABEL_TEXT = /^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$/;

function lengthFault(value: string, most: number): string | undefined {
  if (value === '') return 'must not be empty';
  return value.length > most ? `must be at most ${most} characters` : undefined;
}

/** A DNS subdomain, which is what most kinds ask of a name. */
export function nameFault(name: string): string | undefined {
  return (
    lengthFault(name, 253) ??
    (name.split('.').every((part) => DNS_LABEL.test(part))
      ? undefined
      : "must be lower-case letters, digits, '-' and '.', with a letter or digit at each end and around each '.'")
  );
}

/** A DNS label. */
export function namespaceFault(namespace: string): string | undefined {
  return (
    lengthFault(namespace, 63) ??
    (DNS_LABEL.test(namespace)
      ? undefined
      : "must be lower-case letters, digits and '-', with a letter or digit at each end")
  );
}

function labelTextFault(value: string): string | undefined {
  return (
    lengthFault(value, 63) ??
    (LABEL_TEXT.test(value)
      ? undefined
      : "must be letters, digits, '-', '_' and '.', with a letter or digit at each end")
  );
}

export function labelKeyFault(key: string): string | undefined {
  const slash = key.indexOf('/');
  if (slash < 0) return labelTextFault(key);
  if (key.includes('/', slash + 1)) return "must have at most one '/'";
  const prefix = nameFault(key.slice(0, slash));
  if (prefix) return `has a prefix that ${prefix}`;
  const name = labelTextFault(key.slice(slash + 1));
  return name && `has a name after '/' that ${name}`;
}

export function labelValueFault(value: string): string | undefined {
  return value === '' ? undefined : labelTextFault(value);
}
