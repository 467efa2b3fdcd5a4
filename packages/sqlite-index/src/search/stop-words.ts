/** English words that carry no subject. A query made of nothing else keeps them. */
export const STOP_WORDS = new Set(
  `a about am an and any are as at be been being but by can could did do does doing for from had has have
   he her his how i if in into is it its me my no not of on or our s she should so such t than that the
   their them then there these they this those to us was we were what when where which who whom why will
   with would you your`.split(/\s+/),
);
