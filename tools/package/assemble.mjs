// Gathers the compiled workspace packages into dist/, the one package that is published.
// They are copied, not bundled, so that every entry shares one copy of each class and keeps its types.
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, posix, sep } from 'node:path';
import { root } from './pnpm.mjs';

const WORKSPACE_IMPORT = /(["'])@countersign\/([\w-]+)(?:\/dist\/([\w/-]+))?\1/g;

// tsc's `export *` makes getters that all share one function, which V8 can't optimize, and each
// call into another layer goes through one. Published entries keep theirs, for `import` to find.
const INNER_INDEX = /^(domain|application|infrastructure)\/index\.js$/;
const withPlainExports = (text) =>
  text.replace(/^__exportStar\((require\(.+\)), exports\);$/gm, 'Object.assign(exports, $1);');

for (const group of ['packages', 'apps']) {
  for (const name of readdirSync(join(root, group))) {
    const compiled = join(root, group, name, 'dist');
    if (!existsSync(compiled)) continue;
    for (const native of readdirSync(compiled, { recursive: true })) {
      const file = native.replaceAll(sep, '/');
      const source = join(root, group, name, 'src', file.replace(/\.(js|d\.ts)$/, '.ts'));
      if (!/\.(js|d\.ts)$/.test(file) || !existsSync(source)) continue;
      const up = posix.relative(posix.dirname(`${name}/${file}`), '.');
      const text = readFileSync(join(compiled, file), 'utf8').replace(
        WORKSPACE_IMPORT,
        (_, quote, target, inner = 'index') => `${quote}${up}/${target}/${inner}.js${quote}`,
      );
      const output = join(root, 'dist', name, file);
      mkdirSync(dirname(output), { recursive: true });
      writeFileSync(output, INNER_INDEX.test(`${name}/${file}`) ? withPlainExports(text) : text);
    }
  }
}

// The inbox ships as Vite built it. Its files' names change with their content, so the old ones go.
const inbox = join(root, 'apps/inbox/dist');
if (existsSync(inbox)) {
  rmSync(join(root, 'dist/inbox'), { recursive: true, force: true });
  cpSync(inbox, join(root, 'dist/inbox'), { recursive: true });
}

chmodSync(join(root, 'dist/cli/main.js'), 0o755);
