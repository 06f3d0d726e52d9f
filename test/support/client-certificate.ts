import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An administrator's certificate, and the authority for an API server to trust. Needs openssl. */
export function issueClientCertificate() {
  const folder = mkdtempSync(join(tmpdir(), 'fleetgraph-ca-'));
  const openssl = (line: string) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  const base64 = (file: string) => readFileSync(join(folder, file), 'base64');
  const newKey = 'req -newkey rsa:2048 -nodes';
  openssl(`${newKey} -x509 -days 2 -subj /CN=client-ca -keyout ca.key -out ca.crt`);
  openssl(`${newKey} -subj /O=system:masters/CN=certificate-admin -keyout client.key -out client.csr`);
  openssl('x509 -req -sha256 -days 2 -in client.csr -CA ca.crt -CAkey ca.key -set_serial 1 -out client.crt');
  return {
    caFile: join(folder, 'ca.crt'),
    user: { 'client-certificate-data': base64('client.crt'), 'client-key-data': base64('client.key') },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
