import { onTestFinished } from "vitest";

/** Makes `process.platform` and `process.arch` say otherwise until the test ends. The system stays what it is. */
export function pretendPlatform(platform, arch = process.arch) {
  for (const [name, value] of Object.entries({ platform, arch })) {
    const original = Object.getOwnPropertyDescriptor(process, name);
    Object.defineProperty(process, name, { ...original, value });
    onTestFinished(() => void Object.defineProperty(process, name, original));
  }
}
