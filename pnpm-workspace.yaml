packages:
  - packages/*

# Both ship their binaries in platform packages, so neither needs its install script.
ignoredBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - esbuild

# Only the character maps of pdfjs-dist are used, and they need no canvas.
ignoredOptionalDependencies:
  - "@napi-rs/canvas"
