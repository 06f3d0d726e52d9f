import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { packagePath } from '../base/package-path.js';
import type { Target } from './mount.js';
import { type OidcOptions, originsOf, settingsOf } from './oidc.js';

export type Pages = (
  request: IncomingMessage,
  response: ServerResponse,
  target: Target,
  notFound: () => void,
) => void;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];
// With no trusted types to be had, the browser refuses to turn any string into markup.
const CONSOLE_POLICY = [
  ...POLICY,
  "img-src 'self'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');
// GraphiQL's style sheet embeds its fonts and images, and it renders the schema's descriptions as HTML.
const GRAPHIQL_POLICY = [...POLICY, "img-src 'self' data:", 'font-src data:'].join('; ');

/** Serves the console and GraphiQL from what the build made of console/. */
export function createPages(basePath: string, oidc: OidcOptions | undefined): Pages {
  const connections = ["connect-src 'self'", ...(oidc ? originsOf(oidc) : [])].join(' ');
  const settings = JSON.stringify(oidc ? settingsOf(oidc) : null);
  const serve = sirv(packagePath('dist/console'), {
    // Looks each file up when it is asked for, so that a build under a running gateway does no harm.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader(
        'content-security-policy',
        `${path.startsWith('/graphiql') ? GRAPHIQL_POLICY : CONSOLE_POLICY}; ${connections}`,
      );
      response.setHeader('referrer-policy', 'no-referrer');
      // An asset's name holds a digest of its content.
      if (path.startsWith('/assets/')) response.setHeader('cache-control', 'max-age=31536000, immutable');
    },
  });

  // The pages' links are relative, so that they work under any path. That needs each page at exactly one URL.
  const redirects = new Map([
    ['', `.${basePath.slice(basePath.lastIndexOf('/'))}/`],
    ['/graphiql/', '../graphiql'],
  ]);

  return (request, response, { path, search }, notFound) => {
    const location = redirects.get(path);
    if (location !== undefined) {
      response.writeHead(308, { location: location + search }).end();
      return;
    }
    if (path === '/oidc.json') {
      response
        .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-cache' })
        .end(settings);
      return;
    }
    // sirv throws on a backward range, and no page needs ranges.
    delete request.headers.range;
    // sirv finds the file by `url`. That is put back for whatever logs the request afterwards.
    const { url } = request;
    request.url = path + search;
    try {
      serve(request, response, notFound);
    } finally {
      request.url = url;
    }
  };
}
