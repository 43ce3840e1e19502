#!/usr/bin/env node
if (require('node:fs').existsSync(`${__dirname}/../dist/app/load.cjs`)) require('../dist/app/load.cjs')('main');
else {
  console.error('Boxcars is not built yet. Run "npm run build" in its folder.');
  process.exitCode = 1;
}
