#!/usr/bin/env node
// From Node 22 on, this keeps compiled code between runs. Node checks that it is its own, and undamaged.
/** @type {{ enableCompileCache?(): unknown }} */ (require('node:module')).enableCompileCache?.();

if (require('node:fs').existsSync(`${__dirname}/../dist/app/main.cjs`)) require(`${__dirname}/../dist/app/main.cjs`);
else {
  console.error('Boxcars is not built yet. Run "npm run build" in its folder.');
  process.exitCode = 1;
}
