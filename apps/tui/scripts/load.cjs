// Runs one of the bundles beside it, from the bytecode that the build saved. Another version of Node turns the
// bytecode down and compiles the source, which is only slower.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

module.exports = function load(name) {
  const filename = join(__dirname, `${name}.js`);
  const script = new Script(readFileSync(filename, 'latin1'), {
    filename,
    cachedData: readFileSync(join(__dirname, `${name}.bytecode`)),
  });
  return script.runInThisContext()(require, __dirname, load);
};
