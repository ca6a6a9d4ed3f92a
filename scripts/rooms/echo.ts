/** The bare `ws` server that the rooms are compared with, as a program for `node -e`. It sends each frame back. */
export const ECHO_SERVER = `
  const { WebSocketServer } = require('ws');
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
    console.log('http://127.0.0.1:' + server.address().port + '/'));
  server.on('connection', (socket) => socket.on('message', (data) => socket.send(data, { binary: false })));
`;
