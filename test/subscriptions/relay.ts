import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import compiler from 'relay-compiler';

/** Runs Relay's compiler on a module, and puts each artifact in the place of its tag, as its Babel plugin would. */
export function compileForRelay(code: string) {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-relay-'));
  try {
    const config = { src: '.', schema: 'schema.graphql', language: 'javascript', eagerEsModules: true };
    writeFileSync(join(folder, 'relay.config.json'), JSON.stringify(config));
    writeFileSync(join(folder, 'fleet.js'), code);
    copyFileSync('schema/schema.graphql', join(folder, 'schema.graphql'));
    execFileSync(compiler, ['--noWatchman'], { cwd: folder, stdio: 'pipe' });
    return code.replace(/graphql`\s*query (\w+)[^`]*`/g, (_, name) => {
      const artifact = readFileSync(join(folder, '__generated__', `${name}.graphql.js`), 'base64');
      return `(await import('data:text/javascript;base64,${artifact}')).default`;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
