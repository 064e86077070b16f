// Puts pinned programs into the temp folder, where later runs find them.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const run = (program, args, cwd) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1e8 });

/** The folder is named for the pins, so a new version gets a new one. */
function installOnce(packages, install) {
  const folder = join(tmpdir(), 'countersign-truth', packages.join('_').replace(/[^\w.]+/g, '-'));
  const marker = join(folder, '.installed');
  if (existsSync(marker)) return folder;
  rmSync(folder, { recursive: true, force: true });
  install(folder);
  writeFileSync(marker, '');
  return folder;
}

export const fromConda = (...packages) =>
  installOnce(packages, (folder) =>
    run('micromamba', ['create', '-q', '-y', '-p', folder, '-c', 'conda-forge', ...packages]),
  );

/** Unpacking runs no install script, so no daemon starts. */
function unpack(packages, folder) {
  mkdirSync(folder, { recursive: true });
  run('apt-get', ['download', ...packages], folder);
  for (const file of readdirSync(folder)) run('dpkg-deb', ['--extract', file, '.'], folder);
}

/** Debian packages, with those of their dependencies that the machine lacks. */
export const fromDebian = (...packages) =>
  installOnce(packages, (folder) => {
    const flags = ['--simulate', '--reinstall', '--no-install-recommends'];
    const plan = run('apt-get', ['install', ...flags, ...packages]);
    const needed = [...plan.matchAll(/^Inst (\S+) (?:\[\S+\] )?\((\S+)/gm)];
    unpack(
      needed.map(([, name, version]) => `${name}=${version}`),
      folder,
    );
  });

/** One Debian package, with no dependencies. */
export const filesFromDebian = (name) => installOnce([name], (folder) => unpack([name], folder));
