// Serves dist/ until interrupted.

import { serve } from "./static-server.js";

const port = process.argv[2];
try {
  const { address } = await (port
    ? serve({ port: Number(port) })
    : serve({ port: 8080 }).catch(() => serve()));
  console.log(`Pegboard is at ${address} (Ctrl+C stops it)`);
} catch (error) {
  console.error(
    `pegboard: cannot serve on port ${port}: ${error instanceof Error && error.message}`,
  );
  process.exit(1);
}
