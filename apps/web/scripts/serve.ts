// npm run web [-- PORT]
import { serveFolder } from './server.js';

// A browser keeps each port's games apart, so the port stays the same from one run to the next.
const USUAL_PORT = 6612;
const port = Number(process.argv[2] ?? USUAL_PORT);

try {
  const { address } = await serveFolder('dist', port);
  console.log(`Boxcars is at ${address} on this machine only. Ctrl+C stops it.`);
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  console.error(`The page cannot be served (${cause}). Choose another port: npm run web -- ${USUAL_PORT + 1}`);
  process.exitCode = 1;
}
