// The command brings its own Node, but the library runs on its user's. An older one would fail later, and obscurely.
if (!('escape' in RegExp))
  throw new Error(`The Tidemark library needs Node 24 or later, and this is Node ${process.versions.node}.`);
