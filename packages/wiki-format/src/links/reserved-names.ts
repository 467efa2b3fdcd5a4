const INSTRUCTIONS =
  /^(?:(?:CLAUDE|AGENTS?|GEMINI|QWEN|CRUSH|WARP|SKILL)(?:\.local|\.override)?|copilot-instructions|.+\.instructions)\.md$/;
const INSTRUCTIONS_IN_ANY_CASE = new RegExp(INSTRUCTIONS, "i");
const WINDOWS = /^(?:(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)|git~1$)/i;

/**
 * Who has a claim on a file's name, so that no page may take it: coding agents, which load such a file as
 * instructions, or Windows. A disk that ignores case gives `skill.md` to an agent that asks for `SKILL.md`, so
 * case counts only with `exactCase`.
 */
export function nameReservedBy(
  fileName: string,
  { exactCase = false } = {},
): "agents" | "windows" | undefined {
  if (WINDOWS.test(fileName)) return "windows";
  return (exactCase ? INSTRUCTIONS : INSTRUCTIONS_IN_ANY_CASE).test(fileName) ? "agents" : undefined;
}
