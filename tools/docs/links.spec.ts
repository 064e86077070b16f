import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const ROOT = join(__dirname, '../..');
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
const PAGES = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);

const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const isShipped = (path: string) =>
  existsSync(path) && ['README.md', ...files].includes(relative(ROOT, path).split('/')[0]);

const textOf = (path: string) => readFileSync(path, 'utf8').replace(/```[^]*?```/g, '');
const anchorsOf = (path: string) =>
  [...textOf(path).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads to a file and a heading that the package has', (page) => {
  const links = [...textOf(join(ROOT, page)).matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)];
  const broken = links.flatMap(([, link]) => {
    const [file, anchor] = link!.split('#');
    const path = file ? join(ROOT, dirname(page), file) : join(ROOT, page);
    return isShipped(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : [link];
  });
  expect(broken).toEqual([]);
});
