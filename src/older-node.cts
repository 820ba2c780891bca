// The command brings its own Node, but the library runs on its user's, which may be Node 20.
if (!('escape' in RegExp)) {
  require('core-js/es/iterator');
  require('core-js/es/map/group-by');
  require('core-js/es/regexp/escape');
  require('core-js/es/set');
}
