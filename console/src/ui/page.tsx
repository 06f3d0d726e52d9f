import { type ReactNode, useEffect } from 'react';

interface PageProps {
  readonly title: string;
  /** Above the title: where the page belongs. */
  readonly context?: ReactNode;
  readonly badges?: ReactNode;
  readonly actions?: ReactNode;
  /** To the page's own operation in GraphiQL. */
  readonly link?: string;
  readonly children: ReactNode;
}

export function Page({ title, context, badges, actions, link, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · Fleetgraph`;
  }, [title]);
  return (
    <>
      <div className="page-head">
        {context && <p className="context">{context}</p>}
        <h1>{title}</h1>
        {badges}
        <div className="row end">
          {link && (
            // A tab that has an opener starts with a copy of its sessionStorage, and so with the token.
            <a className="button quiet" href={link} target="_blank" rel="opener">
              Open in GraphiQL
            </a>
          )}
          {actions}
        </div>
      </div>
      {children}
    </>
  );
}

export function Panel({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card panel" aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        <div className="row end">{aside}</div>
      </div>
      {children}
    </section>
  );
}

/** Those without a value are left out. */
export function Facts({ facts }: { facts: Readonly<Record<string, ReactNode>> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => Boolean(value));
  if (known.length === 0) return null;
  return (
    <dl className="card facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
