import { testConformance, withoutProgram } from "../../harness-kit/test/subjects.js";
import { createVerbatimHarness } from "../src/index.js";

testConformance(withoutProgram(createVerbatimHarness));
