import { wordsOf } from "../code/terms.js";

/** Words whose use in code says nothing of what a passage states: those of English grammar and of any program. */
export const STOP_WORDS = new Set(
  wordsOf(`about after again all also and any are because been before being between both but can cannot could does each
  either else even every for from had has have here how however instead into its itself just later may more most must
  never not now once one only other our out over own per rather same should since some still such than that the their them
  then there these they this those through too two under until use used uses using very was were what when where whether
  which while who whose why will with within without would yet you your
  async await class const default export false function impl import let mut new none null pub return self static string
  struct true type var void`),
);
