// Reading and editing topics.yaml.

export { childrenOf, cyclesOf } from "./cycles.js";
export { declareTopic, isDeclared, replaceParent, replaceTopic, type TopicDetails } from "./edit.js";
export { type DeclaredTopic, MAX_TOPICS_BYTES, readTopics, type Topics } from "./read.js";
