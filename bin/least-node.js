// Before 24.6, Node ignores a zstd dictionary without a word, and so cannot read most snapshots.
const [major, minor] = process.versions.node.split('.').map(Number);

exports.isNewEnough = major > 24 || (major === 24 && minor >= 6);
exports.TOO_OLD = `Tidemark needs Node 24.6 or later, and this is Node ${process.versions.node}.`;
