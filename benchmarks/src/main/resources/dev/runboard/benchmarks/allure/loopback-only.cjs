// `allure watch` cannot be told where to listen, and would take every interface.
const net = require('node:net');

const original = net.Server.prototype.listen;
net.Server.prototype.listen = function (where, ...others) {
  const port = typeof where === 'object' ? where.port : where;
  const whenListening = others.find((other) => typeof other === 'function');
  return original.call(this, { host: '127.0.0.1', port: Number(port ?? 0) }, whenListening);
};
