// A network made for one test: hosts in namespaces of their own, on a bridge in another.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

const inNamespace = ({ pid }, script) =>
  execFileSync('nsenter', ['-t', `${pid}`, '-n', 'sh', '-ec', script]);

export class Lan {
  #processes = [];

  /** Each namespace lasts as long as one process, which ends when its input does. */
  async #namespace(script) {
    const keeper = spawn('unshare', ['-n', 'sh', '-ec', `ip link set lo up; ${script}`], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#processes.push(keeper);
    const [said] = await Promise.race([once(keeper.stdout, 'data'), once(keeper, 'exit')]);
    if (!Buffer.isBuffer(said))
      throw new Error('These tests need Linux network namespaces and iproute2');
    return { pid: keeper.pid, url: String(said).trim() };
  }

  async start() {
    this.bridge = await this.#namespace(
      'ip link add lan type bridge mcast_snooping 0; ip link set lan up; echo ready; exec cat',
    );
    return this;
  }

  async addHost({ network = true, multicast = true } = {}) {
    const host = await this.#namespace(
      `exec "${process.execPath}" "${join(import.meta.dirname, 'host.mjs')}"`,
    );
    const number = this.#processes.findIndex(({ pid }) => pid === host.pid) + 10;
    const port = (setting) => inNamespace(this.bridge, `ip link set port${number} ${setting}`);
    if (network) {
      inNamespace(
        this.bridge,
        `ip link add port${number} type veth peer name eth0 netns ${host.pid}`,
      );
      port('master lan up');
      // Otherwise the host's IPv6 address appears a second late, and Chromium cancels its requests.
      inNamespace(host, 'echo 0 > /proc/sys/net/ipv6/conf/eth0/accept_dad');
      // Browsers want a default route, even one to nowhere.
      inNamespace(
        host,
        `ip address add 10.78.0.${number}/24 dev eth0; ip link set eth0 up; ip route add default via 10.78.0.1`,
      );
    }
    if (!multicast)
      inNamespace(
        host,
        `nft 'add table inet lan; add chain inet lan in { type filter hook input priority 0; }; add rule inet lan in udp dport 5353 drop'`,
      );
    return { ...host, unplug: () => port('nomaster'), plugIn: () => port('master lan') };
  }

  stop() {
    for (const keeper of this.#processes) keeper.stdin.end();
  }
}
