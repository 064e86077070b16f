// Writes docs/reference from the build. A test compares those pages with what it writes to `--folder`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { format } from 'prettier';
import { commandsPage } from './commands-page.mjs';
import { configPage } from './config-page.mjs';
import { restPage } from './rest-page.mjs';

const { values } = parseArgs({
  options: {
    folder: {
      type: 'string',
      default: fileURLToPath(new URL('../../docs/reference', import.meta.url)),
    },
  },
});
const PAGES = { 'rest.md': restPage, 'commands.md': commandsPage, 'configuration.md': configPage };
const NOTE = '<!-- Generated from the code by `npm run docs`. -->';

for (const [name, partsOf] of Object.entries(PAGES)) {
  const text = await format([NOTE, ...(await partsOf())].join('\n\n'), { parser: 'markdown' });
  writeFileSync(join(values.folder, name), text);
}
