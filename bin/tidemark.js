#!/usr/bin/env node
// Runs on any Node. On one too old for Tidemark, it hands over to the Node that was installed with it.
const { isNewEnough, TOO_OLD } = require('./least-node.js');

function bundledNode() {
  const isWindows = process.platform === 'win32';
  const name = `node-${isWindows ? 'win' : process.platform}-${process.arch}`;
  try {
    return require.resolve(`${name}/bin/${isWindows ? 'node.exe' : 'node'}`);
  } catch {
    console.error(TOO_OLD);
    return process.exit(1);
  }
}

if (isNewEnough) {
  require('../dist/node/cli.cjs');
} else {
  const { spawn } = require('node:child_process');
  const child = spawn(bundledNode(), process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}
