// Where the screens were opened. That is surer than what the server knows, as a container may map its port.

/** False in the desktop app, whose screens do not come over HTTP. */
export const isServed = location.protocol.startsWith('http');
export const isOnLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
