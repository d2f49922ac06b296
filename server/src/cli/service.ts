import type { Target } from "../service/inputs/input.ts";
import type { Host } from "../service/ports.ts";
import type { Service } from "../service/service.ts";

/** Loads the service only when a command runs, so that `--help` and a usage error are instant. */
export async function openService(
  paths: readonly string[] = [],
): Promise<{ service: Service; host: Host; targets: Target[] }> {
  const [{ createService }, { nodeHost }, { targetsOf }] = await Promise.all([
    import("../service/service.ts"),
    import("../node/host.ts"),
    import("../node/files/targets.ts"),
  ]);
  const host = nodeHost();
  return { service: createService(host), host, targets: await targetsOf(paths) };
}
