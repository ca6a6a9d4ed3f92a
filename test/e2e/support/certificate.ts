import { execFileSync } from 'node:child_process';

/** Writes a self-signed certificate for localhost, and gives its file and its key's. */
export function makeCertificate(testInfo) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => testInfo.outputPath(name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  try {
    execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  } catch {
    testInfo.skip(true, 'There is no openssl to make a certificate with.');
  }
  return [cert, key];
}
