// Preloaded into each Node process of a command whose memory is measured.
process.on("exit", () => {
  require("node:fs").appendFileSync(process.env.BENCH_PEAK_FILE, `${process.resourceUsage().maxRSS}\n`);
});
