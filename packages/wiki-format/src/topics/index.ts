// Reading and editing topics.yaml.
export { declareTopic, isDeclared, replaceParent, replaceTopic, type TopicDetails } from "./edit.js";
export { cyclesOf, type DeclaredTopic, readTopics, type Topics, topicEntriesOf } from "./read.js";
