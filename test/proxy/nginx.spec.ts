// Two server processes behind real nginx with https, by the configuration that the package ships.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { makeCertificate } from '../e2e/support/certificate.ts';
import { beginInRoom, expectFairPlay, playQuick } from '../e2e/support/challenges.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { freePort, runServer } from '../e2e/support/server.mjs';

test.use({ ignoreHTTPSErrors: true });

/** Only the ports and the certificate differ from the shipped file. */
function startNginx(testInfo, port, [first, second]) {
  const [cert, key] = makeCertificate(testInfo);
  const site = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(':4173', `:${first.port}`)
    .replace(':4174', `:${second.port}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\S+fullchain\.pem/, cert)
    .replace(/\S+privkey\.pem/, key);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const file = testInfo.outputPath('nginx.conf');
  const main =
    'daemon off; master_process off; user root; pid nginx.pid; error_log error.log; events {}';
  writeFileSync(file, `${main}\nhttp { access_log off; ${folders.join(' ')}\n${site}}`);
  return spawn('nginx', ['-p', testInfo.outputPath(), '-e', 'error.log', '-c', file], {
    stdio: 'inherit',
  });
}

test('games go on while each process in turn is killed and brought back', async ({
  openDevice,
  request,
}, testInfo) => {
  const port = await freePort();
  const url = `https://localhost:${port}/`;
  const start = (port) => runServer(['--public', '--trust-proxy', '--origin', url, '--port', port]);
  const servers = [await start('0'), await start('0')];
  const nginx = startNginx(testInfo, port, servers);
  try {
    await expect(async () => expect(await request.get(`${url}health`)).toBeOK()).toPass();
    const games = [];
    while (games.length < 2) {
      games.push([await openDevice(url), await openDevice(url)]);
      await beginInRoom(...games.at(-1));
    }
    let round = 0;
    const playRound = async () => {
      await Promise.all(games.map(([ann, ben]) => playQuick(ann, ben, round, round + 1)));
      round++;
    };
    await playRound();
    for (const [index, server] of servers.entries()) {
      await server.stop('SIGKILL');
      await playRound();
      servers[index] = await start(server.port);
      // Whoever dials now may reach the process that is back, while their partner is on the other.
      for (const [, ben] of games) await ben.reload();
      await playRound();
    }
    while (round < 7) await playRound();
    await expectFairPlay(...games.flat());
  } finally {
    nginx.kill();
    for (const server of servers) await server.stop();
  }
});
