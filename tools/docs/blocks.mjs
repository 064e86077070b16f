// Finds the shell blocks of a page, and what the comment before each says about running it.

const BLOCK = /(?:<!-- (not run|keeps running until): (.+) -->\n\n)?```sh\n([^]*?)```/g;

/** `notRun` is the reason why a block can't run unattended. `until` is what a server prints once it is ready. */
export const blocksOf = (markdown) =>
  [...markdown.matchAll(BLOCK)].map(([, kind, text, script]) => ({
    script,
    notRun: kind === 'not run' ? text : undefined,
    until: kind === 'keeps running until' ? text : undefined,
  }));
