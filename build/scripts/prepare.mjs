// npm runs this before it packs the project, which it also does to install from a git URL. `npm ci` runs it too,
// but whatever calls that builds straight afterwards.
if (process.env.npm_command !== 'ci') await import('./build.mjs');

export {};
