import { startDevServer } from '@web/dev-server';

console.log('Building…');
// The server's own message comes before the build is done, and offers an address that it does not serve.
const { config } = await startDevServer({ logStartMessage: false });
console.log(`The demo is at http://${config.hostname.toLowerCase()}:${config.port}/`);
