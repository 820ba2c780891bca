// Taken from the window's address and not from the server, which cannot know if a container has mapped its port.

/** False in the desktop app, whose screens do not come over HTTP. */
export const isServed = location.protocol.startsWith('http');
export const isOnLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
