// The first process of a sandbox: it keeps the namespace alive and serves the stand-in there.
import { execFileSync } from "node:child_process";
import { networkInterfaces } from "node:os";

execFileSync("ip", ["link", "set", "lo", "up"]);
const interfaces = Object.keys(networkInterfaces()).join();
if (interfaces !== "lo") throw new Error(`expected only loopback, found: ${interfaces}`);

process.on("disconnect", () => process.exit());
process.once("message", async ({ standIn, script }) => {
  const { default: start } = await import(standIn);
  process.send({ url: await start(script, (request) => process.send({ request })) });
});
