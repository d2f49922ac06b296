/** Serves the built page to this machine alone. */
import { createServer } from "node:http";
import sirv from "sirv";

const server = createServer(sirv("web/dist", { dev: true }));
server.listen(process.env.PORT ?? 8080, "127.0.0.1", () => {
  console.log(`CCS Lens is at http://127.0.0.1:${server.address().port}/. Stop it with Ctrl+C.`);
});
