import type { ReactNode } from 'react';
import type { NamedFragment } from '../generated/operations';
import { hrefOf } from '../shell/route';
import { qualifiedName } from './format';

/** `full` adds its kind and namespace. */
export function ResourceLink({ to, full = false }: { to: NamedFragment; full?: boolean }): ReactNode {
  if (!full) return <a href={hrefOf(to)}>{to.name}</a>;
  return (
    <a href={hrefOf(to)}>
      <span className="muted">{to.kind}</span> {qualifiedName(to)}
    </a>
  );
}

export function linkTo(resource: NamedFragment | null | undefined): ReactNode {
  return resource && <ResourceLink to={resource} />;
}
