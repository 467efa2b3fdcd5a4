packages:
  - packages/*

# Both ship their binaries in platform packages, so neither needs its install script.
ignoredBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - esbuild
