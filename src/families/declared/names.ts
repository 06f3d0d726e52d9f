// GraphQL's names for Kubernetes' kinds and fields.

export function isSpellable(name: string): boolean {
  return /^(?!__)[A-Za-z_]\w*$/.test(name);
}

/** `x-forwarded-for` is x_forwarded_for, `3des` is _3des, and `__proto__` is _proto__. */
export function spelled(name: string): string {
  return name.replace(/\W/g, '_').replace(/^(_+|(?=\d)|$)/, '_');
}

/** `helm-release` is HelmRelease. */
export function capitalised(name: string): string {
  return name.replace(/(?:^|[\W_]+)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase());
}

/** HelmRelease is helmRelease, and AWSMachine is awsMachine. */
export function uncapitalised(name: string): string {
  return name.replace(/^[A-Z][A-Z\d]*?(?=[A-Z]?[a-z]|_|$)/, (start) => start.toLowerCase());
}

export function pluralOf(name: string): string {
  if (/[^aeiou]y$/.test(name)) return `${name.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh)$/.test(name) ? `${name}es` : `${name}s`;
}

/** The name, or the first of NAME_2, NAME_3 and so on that is free. It is then taken. */
export function claim(taken: Set<string>, name: string): string {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name}_${count}`;
  taken.add(free);
  return free;
}
